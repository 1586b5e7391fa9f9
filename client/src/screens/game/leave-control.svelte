<script lang="ts">
  import { t } from '../../locales/translate.svelte.ts';

  interface Props {
    mayResign: boolean;
    onresign: () => void;
    onleave: () => void;
  }

  const { mayResign, onresign, onleave }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  const way = $derived(mayResign ? 'resign' : 'leave');

  function askOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    // An open dialog, this one too, closes itself on Escape.
    if (!event.repeat && document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) dialog.showModal();
  }

  function confirm(): void {
    dialog.close();
    if (mayResign) onresign();
    else onleave();
  }
</script>

<svelte:window onkeydown={askOnEscape} />

<button
  class="opener"
  aria-keyshortcuts="Escape"
  onclick={() => {
    dialog.showModal();
  }}
>
  {t(`game.${way}`)}
  <kbd aria-hidden="true">{t('game.escapeKey')}</kbd>
</button>

<dialog bind:this={dialog} aria-labelledby="{id}-title" aria-describedby="{id}-text">
  <h2 id="{id}-title" class="neon">{t(`game.confirm.${way}Title`)}</h2>
  <p id="{id}-text">{t(`game.confirm.${way}Text`)}</p>
  <div class="actions">
    <button
      onclick={() => {
        dialog.close();
      }}
    >
      {t('game.confirm.stay')}
    </button>
    <button class="danger" onclick={confirm}>{t(`game.${way}`)}</button>
  </div>
</dialog>

<style>
  button {
    --tone: var(--primary);
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    cursor: pointer;
    transition: box-shadow var(--hover);
  }

  button:hover {
    box-shadow: 0 0 1rem color-mix(in srgb, var(--tone) 60%, transparent);
  }

  .opener {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    height: 100%;
    padding: 0 0.4rem 0 0.75rem;
    color: var(--muted);
  }

  .opener,
  .danger,
  h2 {
    --tone: var(--danger);
  }

  dialog {
    width: min(28rem, 100vw - 2rem);
    padding: 2rem 1.5rem;
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--panel);
    color: var(--text);
    text-align: center;
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 55%);
  }

  h2 {
    font-size: 1.25rem;
  }

  p {
    margin: 1rem 0 1.5rem;
  }

  dialog button {
    min-width: 9rem;
    padding: 1rem;
    border: 0.125rem solid var(--tone);
    color: var(--tone);
    font: 0.875rem / 1 var(--font-arcade);
  }
</style>
