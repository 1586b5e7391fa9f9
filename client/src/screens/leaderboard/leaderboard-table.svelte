<script lang="ts">
  import type { Leaderboard, LeaderboardEntry } from '#shared/protocol/leaderboard';
  import PlayerLink from '../../components/player-link.svelte';
  import '../../components/score-table.css';
  import { t } from '../../locales/translate.svelte.ts';
  import { addressOf } from '../../routing/route.ts';
  import { formatDay } from '../profile/dates.ts';

  const FIGURES = ['elo', 'wins', 'losses', 'gamesPlayed', 'highestScore'] as const;
  const PODIUM = 3;

  const { board, by }: { board: Leaderboard; by: string } = $props();

  const isOwn = ({ username }: LeaderboardEntry): boolean => username === board.me?.username;
</script>

{#snippet row(entry: LeaderboardEntry)}
  <tr class={{ own: isOwn(entry) }}>
    <td class={['rank figure', { podium: entry.rank <= PODIUM }]}>{entry.rank}</td>
    <th scope="row" class="name">
      <PlayerLink username={entry.username} />
      {#if isOwn(entry)}<span class="you">{t('common.you')}</span>{/if}
    </th>
    {#each FIGURES as figure (figure)}
      <td class={figure === by ? 'figure ranked' : figure}>
        {#if figure === by && figure === 'highestScore' && entry.replay}
          <a href={addressOf({ screen: 'replay', id: entry.replay })} title={t('result.replay')}>
            {entry[figure]}
          </a>
        {:else}{entry[figure]}{/if}
      </td>
    {/each}
    <td class="lastActive muted">
      <time datetime={entry.lastActive}>{formatDay(entry.lastActive)}</time>
    </td>
  </tr>
{/snippet}

<table class="score-table" aria-label={t('leaderboard.title')}>
  <thead>
    <tr>
      <th scope="col" class="rank">{t('leaderboard.rank')}</th>
      <th scope="col" class="name">{t('common.player')}</th>
      {#each FIGURES as figure (figure)}
        <th
          scope="col"
          class={figure === by ? undefined : figure}
          aria-sort={figure === by ? 'descending' : undefined}
        >
          {t(`leaderboard.${figure}`)}
        </th>
      {/each}
      <th scope="col" class="lastActive">{t('leaderboard.lastActive')}</th>
    </tr>
  </thead>
  <tbody>
    {#each board.players as entry (entry.username)}{@render row(entry)}{/each}
  </tbody>
  {#if board.me && !board.players.some(isOwn)}
    <tfoot>{@render row(board.me)}</tfoot>
  {/if}
</table>

<style>
  a {
    color: inherit;
  }

  /* A full page, with the pager, fits a window 720 px high. */
  .score-table :is(th, td) {
    padding-block: 0.3rem;
  }

  .podium {
    color: var(--secondary);
    text-shadow: 0 0 0.75em currentColor;
  }

  .ranked {
    color: var(--primary);
  }

  .lastActive {
    white-space: nowrap;
  }

  .score-table tfoot tr {
    border-top: 0.25rem double var(--muted);
  }

  @container (width < 48rem) {
    .lastActive,
    .gamesPlayed {
      display: none;
    }
  }

  @container (width < 34rem) {
    .elo,
    .losses,
    .highestScore {
      display: none;
    }
  }
</style>
