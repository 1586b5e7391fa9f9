<script lang="ts">
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  interface Props {
    mayResign: boolean;
    onresign: () => void;
    onleave: () => void;
  }

  const { mayResign, onresign, onleave }: Props = $props();

  let asking = $state(false);
  const way = $derived(mayResign ? 'resign' : 'leave');

  const { router } = getShell();
  $effect(() => (mayResign ? router.guard(() => (asking = true)) : undefined));

  function askOnUnload(event: BeforeUnloadEvent): void {
    if (mayResign) event.preventDefault();
  }

  function askOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    // An open dialog, this one too, closes itself on Escape.
    if (!event.repeat && document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) asking = true;
  }

  function confirm(): void {
    asking = false;
    if (mayResign) onresign();
    else onleave();
  }
</script>

<svelte:window onkeydown={askOnEscape} onbeforeunload={askOnUnload} />

<button type="button" aria-keyshortcuts="Escape" onclick={() => (asking = true)}>
  {t(`game.${way}`)}
  <kbd aria-hidden="true">{t('game.escapeKey')}</kbd>
</button>

{#if asking}
  <Dialog title={t(`game.confirm.${way}Title`)} tone="danger" onclose={() => (asking = false)}>
    <p>{t(`game.confirm.${way}Text`)}</p>
    <div class="actions">
      <Button onclick={() => (asking = false)}>{t('game.confirm.stay')}</Button>
      <Button tone="danger" onclick={confirm}>{t(`game.${way}`)}</Button>
    </div>
  </Dialog>
{/if}

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    height: 100%;
    padding: 0 0.4rem 0 0.75rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
    color: var(--muted);
    cursor: pointer;
    transition: box-shadow var(--hover);
  }

  button:hover {
    box-shadow: 0 0 1rem color-mix(in srgb, var(--danger) 60%, transparent);
  }

  @media (pointer: coarse) {
    button {
      padding-right: 0.75rem;
    }

    button > kbd[aria-hidden] {
      display: none;
    }
  }
</style>
