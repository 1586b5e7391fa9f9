<script lang="ts">
  import type { TournamentView } from '#shared/protocol/tournaments';
  import { t } from '../../locales/translate.svelte.ts';
  import { fitTrees, isKnockout, treesOf, watchable } from '../../tournaments/rounds.ts';
  import BracketTree from './bracket-tree.svelte';
  import LiveMatch from './live-match.svelte';
  import MatchCard from './match-card.svelte';
  import StandingsTable from './standings-table.svelte';

  const { view }: { view: TournamentView } = $props();
  /** What fits one screen, which nobody will scroll. */
  const MAX = { treeRows: 16, roomyRows: 8, cards: 48, standings: 12 };
  const trees = $derived(fitTrees(treesOf(view.matches), MAX.treeRows));
  const rows = $derived(
    (trees ?? []).reduce((sum, { rounds }) => sum + (rounds[0]?.matches.length ?? 0), 0),
  );
  const live = $derived(view.matches.filter(({ status }) => status === 'live'));
  const rooms = $derived(watchable(view).map(({ room }) => room));
  let chosen = $state<string>();
  const room = $derived(chosen !== undefined && rooms.includes(chosen) ? chosen : rooms[0]);

  // A match is shown to its end, whatever else begins.
  $effect(() => {
    if (room !== undefined) chosen = room;
  });

  function tryNext(): void {
    chosen = rooms[(rooms.indexOf(room ?? '') + 1) % rooms.length];
  }
</script>

<div class={['board', { alone: room === undefined, ranked: !isKnockout(view) }]}>
  <div class={['bracket', { dense: isKnockout(view) && rows > MAX.roomyRows }]}>
    {#if !isKnockout(view)}
      <StandingsTable standings={view.standings.slice(0, MAX.standings)} brief />
    {:else if trees}
      {#each trees as tree (tree.bracket)}<BracketTree {tree} sole={trees.length === 1} />{/each}
    {:else}
      <p class="muted">{t('tournament.playingNow', { count: live.length })}</p>
      <ul>
        {#each live.slice(0, MAX.cards) as match (match.id)}<li><MatchCard {match} /></li>{/each}
      </ul>
    {/if}
  </div>
  {#if room !== undefined}<LiveMatch {room} onidle={tryNext} />{/if}
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
    gap: 1.25rem;
    min-height: 0;
  }

  .bracket {
    --column: 6em;
    --max-height: none;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: 0.35rem;
    font-size: 0.875rem;
  }

  .alone .bracket {
    font-size: 1.125rem;
  }

  .board.ranked .bracket {
    align-content: start;
    justify-self: center;
    width: min(100%, 28em);
    font-size: min(4.1vh, 5vw);
    line-height: 1.2;
  }

  @media (width >= 60rem) {
    .ranked:not(.alone) {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
  }

  .board .dense {
    font-size: max(var(--least-text), 0.6875rem);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
    gap: 0.3em;
    width: 100%;
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
