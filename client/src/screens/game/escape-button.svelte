<script lang="ts">
  import type { Tone } from '../../components/tone.ts';
  import { t } from '../../locales/translate.svelte.ts';

  interface Props {
    label: string;
    tone: Tone;
    /** Whether Escape presses it. A turn-based game has its own use for that key. */
    byKey: boolean;
    onpress: () => void;
  }

  const { label, tone, byKey, onpress }: Props = $props();

  function pressOnEscape(event: KeyboardEvent): void {
    if (!byKey || event.key !== 'Escape' || event.defaultPrevented) return;
    // In the chat box it only goes back to the game.
    if (event.target instanceof Element && event.target.closest('form, input')) return;
    // An open dialog closes itself on Escape.
    if (!event.repeat && document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!event.repeat) onpress();
  }
</script>

<svelte:window onkeydown={pressOnEscape} />

<button
  type="button"
  aria-keyshortcuts={byKey ? 'Escape' : undefined}
  style:--tone="var(--{tone})"
  onclick={onpress}
>
  {label}
  {#if byKey}<kbd aria-hidden="true">{t('game.escapeKey')}</kbd>{/if}
</button>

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

  button:not(:has(kbd)) {
    padding-right: 0.75rem;
  }

  button:hover {
    box-shadow: 0 0 1rem color-mix(in srgb, var(--tone) 60%, transparent);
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
