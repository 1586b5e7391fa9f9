<script lang="ts">
  import { t } from '../locales/translate.svelte.ts';
  import { getShell } from '../shell.ts';
  import { MAX_KEYS, reservedFor, withKey } from './bindings.ts';

  interface Props {
    name: string;
    keys: readonly string[];
    /** The keys that more than one of the game's actions have. */
    clashing: readonly string[];
    onchange: (keys: string[]) => void;
    onnews: (news: string) => void;
  }

  const { name, keys, clashing, onchange, onnews }: Props = $props();
  const { devices } = getShell();

  let row = $state<HTMLElement>();
  /** The slot that the next key goes to. */
  let listening = $state<number>();
  /** Some browsers click a button as Space comes up, whatever was done as it went down. */
  let justBound: string | undefined;
  const slots = $derived(keys.length < MAX_KEYS ? [...keys, undefined] : keys);

  function listen(slot: number, button: HTMLElement): void {
    // Safari does not focus a button that is clicked.
    button.focus();
    listening = slot;
    onnews(t('controls.press', { action: name }));
  }

  function stopListening(): void {
    if (listening !== undefined) onnews('');
    listening = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (repeat && code === justBound) event.preventDefault();
    if (listening === undefined) return;
    if (code !== 'Tab') event.preventDefault();
    if (repeat) return;
    const key = devices.keyLabel(code);
    const use = reservedFor(code);
    if (use) onnews(t(`controls.reserved.${use}`, { key }));
    else {
      onchange(withKey(keys, listening, code));
      onnews(t('controls.bound', { action: name, key }));
      justBound = code;
    }
    if (!use || code === 'Escape' || code === 'Tab') listening = undefined;
  }

  function onkeyup(event: KeyboardEvent): void {
    if (event.code === justBound) event.preventDefault();
    justBound = undefined;
  }

  function remove(slot: number, key: string): void {
    row?.querySelector('button')?.focus();
    onchange(withKey(keys, slot));
    onnews(t('controls.removed', { action: name, key }));
  }
</script>

<div class="row" bind:this={row}>
  <span class="name">{name}</span>
  {#each slots as code, slot (slot)}
    {const key = $derived(code && devices.keyLabel(code))}
    <span class={['slot', { free: !code, clashing: code && clashing.includes(code) }]}>
      <button
        type="button"
        class="key"
        aria-label={key
          ? t('controls.change', { action: name, key })
          : t('controls.add', { action: name })}
        aria-pressed={listening === slot}
        onclick={({ currentTarget }) => {
          listen(slot, currentTarget);
        }}
        onblur={stopListening}
        {onkeydown}
        {onkeyup}
      >
        {listening === slot ? '…' : (key ?? '+')}
      </button>
      {#if key && keys.length > 1}
        <button
          type="button"
          class="remove"
          aria-label={t('controls.remove', { action: name, key })}
          onclick={() => {
            remove(slot, key);
          }}
        >
          ×
        </button>
      {/if}
    </span>
  {/each}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    padding: 0.4rem 0;
    border-top: 1px solid var(--line);
  }

  .name {
    flex: 1 1 4.5rem;
  }

  .slot {
    display: flex;
    max-width: 100%;
    border: 1px solid var(--muted);
    border-bottom-width: 0.1875rem;
    border-radius: 0.4rem;
    background: var(--background);
  }

  .free {
    border-style: dashed;
    border-width: 1px;
    color: var(--muted);
  }

  .clashing {
    border-color: var(--danger);
    color: var(--danger);
  }

  .clashing .key {
    text-decoration: underline wavy;
  }

  button {
    min-height: 2.125rem;
    border: 0;
    border-radius: 0.3rem;
    background: none;
    color: inherit;
    overflow-wrap: anywhere;
    cursor: pointer;
    transition: background-color var(--hover);
  }

  button:hover {
    background: var(--line);
  }

  .key {
    min-width: 2.25rem;
    font-weight: 700;
  }

  .key[aria-pressed='true'] {
    background: var(--secondary);
    color: var(--background);
  }

  .remove {
    flex: none;
    width: max(1.5rem, 24px);
    padding: 0;
    color: var(--muted);
  }
</style>
