<script lang="ts">
  import type { Translate } from '#shared/bridge/funday-bridge';
  import { after } from '../../components/after.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import type { OverlayLink } from '../../play/overlay-link.ts';

  const SHOWN_MS = 3500;

  const { link, translate }: { link: OverlayLink; translate: Translate } = $props();

  /** An object, so that the same event twice is shown and announced twice. */
  let shown = $state.raw<{ name: string }>();

  $effect(() => link.injections.add((name) => (shown = { name })));
  $effect(() => shown && after(SHOWN_MS, () => (shown = undefined)));
</script>

<div role="status">
  {#key shown}
    {#if shown}
      <p>
        <small>{t('game.injected')}</small>
        <strong>{translate(`injections.${shown.name}`)}</strong>
      </p>
    {/if}
  {/key}
</div>

<style>
  div {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    z-index: 5;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }

  /* Play goes on beneath it, so it is small and can be seen through. */
  p {
    display: grid;
    gap: 0.25rem;
    padding: 0.375rem 1rem 0.5rem;
    border: 1px solid var(--secondary);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--background) 80%, transparent);
    box-shadow: 0 0 1rem color-mix(in srgb, var(--secondary) 45%, transparent);
    text-align: center;
    animation: drop 250ms ease-out;
  }

  strong {
    color: var(--secondary);
    font: max(var(--least-text), 0.875rem) / 1.3 var(--font-arcade);
  }

  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -0.75rem;
    }
  }
</style>
