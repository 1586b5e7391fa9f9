<script lang="ts">
  import { onMount } from 'svelte';
  import type { ScoreLine } from '#shared/bridge/game-client';
  import type { SeatState } from '#shared/bridge/unified-game-state';
  import { t } from '../../locales/translate.svelte.ts';
  import { clockText, URGENT_SECONDS } from '../../play/time-left.ts';
  import SeatMark from './seat-mark.svelte';

  /** Long enough for a screen reader to finish one reading before the next. */
  const ANNOUNCE_MS = 4000;

  interface Props {
    seats: readonly SeatState[];
    lines: readonly ScoreLine[];
    ownSeat: number | undefined;
    /** Each seat's turn timer. */
    secondsLeft?: readonly (number | undefined)[];
  }

  const { seats, lines, ownSeat, secondsLeft = [] }: Props = $props();

  /** With more seats than this it shows the leaders, and the player's own line. */
  const MAX_ROWS = { playing: 4, watching: 10 };

  const rows = $derived.by(() => {
    const all = seats
      .slice(0, lines.length)
      .map((one, seat) => ({ score: 0, out: false, ...one, ...lines[seat], seat, rank: 0 }));
    if (all.length <= MAX_ROWS.playing)
      return all.sort((one, other) => (one.team ?? 0) - (other.team ?? 0));
    all.sort((one, other) => other.score - one.score);
    const shown = ownSeat === undefined ? MAX_ROWS.watching : MAX_ROWS.playing - 1;
    return all
      .filter(({ seat }, index) => index < shown || seat === ownSeat)
      .map((row) => ({ ...row, rank: 1 + all.findIndex(({ score }) => score === row.score) }));
  });
  const spoken = $derived(
    rows.map(({ name, score }) => t('game.scoreLine', { name, score })).join(', '),
  );

  let announced = $state('');
  onMount(() => {
    const timer = setInterval(() => (announced = spoken), ANNOUNCE_MS);
    return () => {
      clearInterval(timer);
    };
  });
</script>

<ol aria-label={t('game.scores')}>
  {#each rows as { name, score, out, bot, connected, seat, rank } (seat)}
    <li class={{ own: seat === ownSeat, out }} style:--tone="var(--seat-{seat})">
      {#if rank}<small>{rank}</small>{/if}
      <SeatMark {seat} />
      <bdi class="name" title={name}>{name}</bdi>
      {#if out}
        <small>{t('game.out')}</small>
      {:else if !bot && !connected}
        <small class="away">{t('game.away')}</small>
      {:else if seat === ownSeat}
        <small>{t('game.you')}</small>
      {/if}
      {const seconds = $derived(secondsLeft[seat])}
      {#if seconds !== undefined}
        <span
          class={['clock', { urgent: seconds <= URGENT_SECONDS }]}
          role="timer"
          aria-label={t('game.turnTime', { name })}
        >
          {clockText(seconds)}
        </span>
      {/if}
      {#key score}
        <span class={['score', 'neon', { changed: score !== 0 }]}>{score}</span>
      {/key}
    </li>
  {/each}
</ol>
<p class="visually-hidden" aria-live="polite">{announced}</p>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: calc(0.4rem - var(--outgrown) / 2) 0.6rem;
    border: var(--hud-border);
    border-radius: var(--radius);
    background: var(--hud-background);
  }

  .own {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 10%, var(--panel));
  }

  .name {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
    font-size: max(var(--least-text), calc(0.75 * var(--reading)));
  }

  .away {
    color: var(--danger);
  }

  .out .name {
    color: var(--muted);
    text-decoration: line-through;
  }

  .clock {
    color: var(--secondary);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .urgent {
    color: var(--danger);
  }

  .score {
    margin-left: auto;
    font: calc(1rem + var(--outgrown) / 2) / 1 var(--font-arcade);
  }

  .changed {
    animation: pop 300ms ease-out;
  }

  @keyframes pop {
    from {
      color: var(--text);
      scale: 1.7;
    }
  }
</style>
