<script lang="ts">
  import { endingText } from '../../play/ending-text.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { seatColors } from '../../play/seat-colors.ts';
  import type { ReplayPlayer } from '../../replay/replay-player.ts';
  import { markText, seatName } from './replay-text.ts';

  const { player, tick }: { player: ReplayPlayer; tick: number } = $props();

  const MAX_NAMES = 4;
  const mark = $derived(player.marks.findLast((one) => one.tick <= tick));
  const standings = $derived(
    player.replay.result.players
      .flatMap(({ place, score }, seat) =>
        place === null ? [] : { place, score, seat, name: seatName(player, seat) },
      )
      .sort((one, other) => one.place - other.place)
      .slice(0, MAX_NAMES),
  );
</script>

<div role="status" {@attach seatColors(player.replay.result.players)}>
  {#if tick === player.length && player.replay.result.abandoned}
    <strong class="neon">{t('result.abandoned')}</strong>
  {:else if tick === player.length}
    <strong class="neon">{t('replay.result')}</strong>
    {#each standings as { place, score, seat, name } (seat)}
      <span>
        <bdi style:color="var(--seat-{seat})">{t('replay.standing', { place, name })}</bdi>
        <b>{score}</b>
      </span>
    {/each}
    <span class="muted">{endingText(player.replay.result)}</span>
  {:else if mark}
    <span class="muted">{markText(player, mark)}</span>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 18rem;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 1rem;
    min-height: 1.5rem;
    overflow-wrap: anywhere;
  }

  strong {
    --tone: var(--secondary);
    font: max(var(--least-text), 0.75rem) var(--font-arcade);
  }

  b {
    margin-left: 0.25rem;
  }
</style>
