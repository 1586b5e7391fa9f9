<script lang="ts">
  import type { TournamentMatch } from '#shared/protocol/tournaments';
  import { t } from '../../locales/translate.svelte.ts';
  import { isContested, type Round, type Tree } from '../../tournaments/rounds.ts';
  import MatchCard from './match-card.svelte';

  interface Props {
    tree: Tree;
    /** Whether this is the only bracket, whose last rounds then have names. */
    sole: boolean;
    username?: string;
    onpick?: (match: TournamentMatch) => void;
  }

  const { tree, sole, username, onpick }: Props = $props();
  const NAMED_ROUNDS: Partial<Record<number, string>> = {
    1: 'final',
    2: 'semiFinals',
    4: 'quarterFinals',
  };
  const league = $derived(tree.bracket === 'league');

  function titleOf({ number, matches }: Round): string {
    const name = sole && !league ? NAMED_ROUNDS[matches.length] : undefined;
    return name ? t(`tournament.rounds.${name}`) : t('tournament.round', { number });
  }
</script>

{#if !sole}<h3>{t(`tournament.brackets.${tree.bracket}`)}</h3>{/if}
<div class="frame">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="tree" role="group" aria-label={t(`tournament.brackets.${tree.bracket}`)} tabindex="0">
    {#each tree.rounds as round, index (round.number)}
      {const next = $derived(league ? undefined : tree.rounds[index + 1])}
      <div class="round">
        <p class="muted">{titleOf(round)}</p>
        <ol class={{ leads: next, merges: next && next.matches.length < round.matches.length }}>
          {#each round.matches as match (match.id)}
            <li class={{ bye: !isContested(match) }} aria-hidden={!isContested(match)}>
              {#if isContested(match)}<MatchCard {match} {username} {onpick} />{/if}
            </li>
          {/each}
        </ol>
      </div>
    {/each}
  </div>
</div>

<style>
  h3 {
    color: var(--accent);
    font-size: 1em;
    text-align: start;
  }

  .frame {
    container-type: inline-size;
    width: 100%;
  }

  .tree {
    --gap: 1.25em;
    --wire: 0.0625rem solid var(--muted);
    display: grid;
    grid-auto-columns: minmax(var(--column, 10em), 15em);
    grid-auto-flow: column;
    justify-content: safe center;
    gap: var(--gap);
    max-height: var(--max-height, 75dvh);
    overflow: auto;
  }

  .round {
    display: grid;
    grid-template-rows: auto 1fr;
    text-align: center;
  }

  ol {
    display: grid;
    grid-auto-rows: 1fr;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    align-items: center;
    padding: 0.125em 0;
  }

  .leads li:not(.bye)::after {
    content: '';
    position: absolute;
    top: 50%;
    left: 100%;
    width: var(--gap);
    border-top: var(--wire);
  }

  /* Two wires meet halfway across the gap, level with the match that they lead to. */
  .merges li:not(.bye)::after,
  .merges li:not(.bye)::before {
    content: '';
    position: absolute;
    width: calc(var(--gap) / 2);
  }

  .merges li:not(.bye)::after {
    height: 50%;
    border-right: var(--wire);
  }

  .merges li:not(.bye)::before {
    top: 100%;
    left: calc(100% + var(--gap) / 2);
    border-top: var(--wire);
  }

  .merges li:nth-child(even):not(.bye)::after {
    top: 0;
    border-top: 0;
    border-bottom: var(--wire);
  }

  .merges li:nth-child(even):not(.bye)::before {
    top: 0;
  }

  /* With no room for columns, the rounds stand one under another. */
  @container (width < 28rem) {
    .tree {
      grid-auto-flow: row;
      grid-template-columns: minmax(0, 1fr);
      max-height: none;
    }

    ol {
      grid-auto-rows: auto;
    }

    .bye,
    li::before,
    li::after {
      display: none;
    }
  }
</style>
