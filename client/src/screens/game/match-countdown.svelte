<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from '#shared/protocol/room-state';
  import { t } from '../../locales/translate.svelte.ts';
  import { getShell } from '../../shell.ts';

  /** Few enough to note down, and too many to find another seed for within a match. */
  const HASH_DIGITS = 16;

  const { room }: { room: RoomView } = $props();
  const { phase, countdown: seconds, code, seedHash } = $derived(room);

  /** Someone who arrives in the middle of a match is not told to go. */
  const sawCountdown = untrack(() => phase === 'countdown' || phase === 'paused');

  const { sounds } = getShell();
  /** The number that was last called out, or 0 for the go. */
  let called: number | undefined;
  $effect(() => {
    const call = phase === 'countdown' ? seconds : 0;
    if (!sawCountdown || call === called) return;
    called = call;
    if (call > 0) sounds.play('countdown');
    else if (phase === 'playing') sounds.play('go');
  });
</script>

<div role="status" aria-atomic="false">
  {#if phase === 'countdown'}
    <p class="lead">{t('game.getReady')}</p>
    {#key seconds}
      <p class="count neon">{seconds}</p>
    {/key}
    <!-- Practice has no room, and no server that could change the seed. -->
    {#if code}
      <p class="hash muted" aria-live="off">
        {t('game.seedHash', { hash: seedHash.slice(0, HASH_DIGITS) })}
      </p>
    {/if}
  {:else if phase === 'paused'}
    <p class="lead">{t('game.paused')}</p>
  {:else if phase === 'playing' && sawCountdown}
    <p class="go neon">{t('game.go')}</p>
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 3cqmin;
    font-family: var(--font-arcade);
    line-height: 1;
    text-transform: uppercase;
  }

  div:has(.lead) {
    background: radial-gradient(
      circle 32cqmin,
      color-mix(in srgb, var(--background) 88%, transparent) 45%,
      transparent
    );
  }

  .lead {
    font-size: max(0.75rem, var(--least-text), 3.2cqmin);
  }

  .count {
    --tone: var(--secondary);
    font-size: 17cqmin;
    animation: land 350ms ease-out;
  }

  .hash {
    font: max(0.75rem, var(--least-text), 2cqmin) / 1.2 var(--font-text);
    text-align: center;
    text-transform: none;
  }

  /* It rests unseen, so with animations off it never hides play. */
  .go {
    font-size: 13cqmin;
    opacity: 0;
    animation: lift 450ms ease-out;
  }

  @keyframes land {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }

  @keyframes lift {
    from {
      opacity: 1;
    }
    to {
      scale: 1.7;
    }
  }
</style>
