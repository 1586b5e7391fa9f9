<script lang="ts">
  import type { Refusal } from '#shared/kit/rules';
  import type { Leaderboard } from '#shared/protocol/leaderboard';
  import Button from '../../components/button.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import { findGame, listGames } from '../../catalogue/games.svelte.ts';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import type { LeaderboardQuery } from '../../net/api.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { serverOf } from '../../net/server.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { boardQuery, pageCount } from './board-query.ts';
  import LeaderboardTable from './leaderboard-table.svelte';

  const { route }: { route: RouteTo<'leaderboard'> } = $props();
  const shell = getShell();
  const { api } = serverOf(shell);

  const tabs = $derived([undefined, ...listGames().map(({ manifest }) => manifest.id)]);
  const manifest = $derived(findGame(route.game)?.manifest);
  const boards = $derived([
    ...(manifest?.leaderboards.length ? manifest.leaderboards : ['elo']),
    ...(manifest?.metadata.teams ? ['teamElo'] : []),
    'bots',
  ]);
  const query = $derived(boardQuery(route, boards));
  const page = $derived(route.page ?? 1);

  /** The last board stays up while the next loads, so that the pager keeps the focus. */
  let board = $state.raw<Leaderboard>();
  let refusal = $state.raw<Refusal>();
  let loading = $state(true);
  const pages = $derived(pageCount(board?.total ?? 0));

  async function load(asked: LeaderboardQuery): Promise<void> {
    loading = true;
    refusal = undefined;
    try {
      const answer = await api.leaderboard(asked);
      if (asked !== query) return;
      board = answer;
      if (page > pages) shell.router.replace({ ...route, page: pages });
    } catch (error) {
      if (asked !== query) return;
      refusal = refusalOf(error);
    }
    loading = false;
  }

  $effect(() => {
    void load(query);
  });

  function turnTo(wanted: number): void {
    if (wanted >= 1 && wanted <= pages) shell.router.go({ ...route, page: wanted });
  }
</script>

<Page title={t('leaderboard.title')}>
  <div class="choices">
    <nav class="actions" aria-label={t('leaderboard.games')}>
      {#each tabs as game (game)}
        {const current = $derived(game === route.game)}
        <LinkButton
          to={{ screen: 'leaderboard', game }}
          tone="secondary"
          solid={current}
          aria-current={current}
        >
          {game ? tGame(game)('title') : t('leaderboard.overall')}
        </LinkButton>
      {/each}
    </nav>
    {#if boards.length > 1}
      <nav class="actions" aria-label={t('leaderboard.boards')}>
        {#each boards as by (by)}
          {const current = $derived(by === query.by)}
          <LinkButton
            to={{ screen: 'leaderboard', game: route.game, by }}
            tone="accent"
            solid={current}
            aria-current={current}
          >
            {t(`leaderboard.by.${by}`)}
          </LinkButton>
        {/each}
      </nav>
    {/if}
  </div>

  {#if refusal}
    <ErrorState {refusal} onretry={() => void load(query)} />
  {:else if board && board.total > 0}
    <div aria-busy={loading}>
      <Panel tone="secondary" wide>
        <LeaderboardTable {board} by={query.by === 'highestScore' ? query.by : 'elo'} />
        {#if pages > 1}
          <nav class="actions pager" aria-label={t('leaderboard.pages')}>
            <Button
              tone="muted"
              aria-disabled={page <= 1}
              onclick={() => {
                turnTo(page - 1);
              }}
            >
              {t('leaderboard.previous')}
            </Button>
            <p role="status">{t('leaderboard.page', { page, pages })}</p>
            <Button
              tone="muted"
              aria-disabled={page >= pages}
              onclick={() => {
                turnTo(page + 1);
              }}
            >
              {t('leaderboard.next')}
            </Button>
          </nav>
        {/if}
      </Panel>
    </div>
  {:else if loading}
    <LoadingState />
  {:else}
    <EmptyState message={t('leaderboard.empty')}>
      <LinkButton to={{ screen: 'play' }} solid>{t('menu.play')}</LinkButton>
    </EmptyState>
  {/if}
</Page>

<style>
  .choices {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem 3rem;
  }

  .choices nav {
    gap: 0.5rem;
  }

  .pager {
    align-items: center;
  }

  [aria-busy='true'] {
    opacity: 0.5;
    transition: opacity 200ms 200ms;
  }
</style>
