<script lang="ts">
  import { refuseIfUndrawable } from '../../stage/can-draw.ts';
  import { untrack } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import Button from '../../components/button.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import { findGame } from '../../catalogue/games.svelte.ts';
  import { isLoadoutRefusal } from '../../loadouts/is-loadout-refusal.ts';
  import LoadoutField from '../../loadouts/loadout-field.svelte';
  import LoadoutRefusal from '../../loadouts/loadout-refusal.svelte';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { findQuickMatch, orRunningMatch } from '../../net/find-match.ts';
  import { serverOf } from '../../net/server.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { prepareGame } from '../game/prepare-game.ts';
  import { NEW_SEARCH, searchAfter } from './search.ts';

  const { route }: { route: RouteTo<'quickMatch'> } = $props();
  const shell = getShell();
  const server = serverOf(shell);

  const known = $derived(findGame(route.game) !== undefined);
  let search = $state.raw(NEW_SEARCH);
  let refusal = $state.raw<Refusal>();

  async function seek(game: string, signal: AbortSignal): Promise<void> {
    search = NEW_SEARCH;
    try {
      await refuseIfUndrawable(() => game);
      await Promise.all([
        import('../room/room-screen.svelte'),
        prepareGame(game, shell.settings.values),
      ]);
      signal.throwIfAborted();
      const seeking = findQuickMatch(
        server,
        game,
        signal,
        (event) => {
          search = searchAfter(search, event);
        },
        {
          loadout: shell.loadouts.of(game)?.request,
          teams: route.teams && findGame(game)?.manifest.metadata.teams?.count,
          partner: route.partner,
        },
      );
      const room = await orRunningMatch(server, signal, seeking);
      shell.sounds.play('matchFound');
      shell.joinedRoom = room;
      shell.router.replace({ screen: 'room', code: room.code });
    } catch (error) {
      if (!signal.aborted) refusal = refusalOf(error);
    }
  }

  $effect(() => {
    if (!known || refusal) return;
    const { game } = route;
    const cancel = new AbortController();
    untrack(() => void seek(game, cancel.signal));
    return () => {
      cancel.abort();
    };
  });
</script>

<Page title={t('play.quickMatch')} back={{ screen: 'play' }}>
  <div class="search">
    {#if !known}
      <EmptyState message={t('errors.game_not_found', { game: route.game })} />
    {:else if refusal && isLoadoutRefusal(refusal)}
      <Panel tone="danger">
        <LoadoutRefusal gameId={route.game} {refusal} ondefault={() => (refusal = undefined)} />
        <LoadoutField gameId={route.game} settings={{}} />
        <div class="actions">
          <Button onclick={() => (refusal = undefined)}>{t('common.retry')}</Button>
        </div>
      </Panel>
    {:else if refusal}
      <ErrorState {refusal} onretry={() => (refusal = undefined)} />
    {:else}
      <Panel>
        <h2 class="neon">{tGame(route.game)('title')}</h2>
        <LoadingState message={t(`matchmaking.${search.stage}`)} />
        {#if search.stage === 'waiting' && search.players > 0}
          <p class="muted">{t('matchmaking.players', { count: search.players })}</p>
        {/if}
        {#if route.partner}<p>{t('matchmaking.partner', { name: route.partner })}</p>{/if}
        <p class="how">{tGame(route.game)('howToPlay')}</p>
        <p class="offer" role="status">{search.botOffered ? t('matchmaking.botOffer') : ''}</p>
        <div class="actions">
          {#if search.botOffered}
            <LinkButton
              to={{ screen: 'practice', game: route.game, level: 'normal' }}
              replace
              solid
            >
              {t('play.bot')}
            </LinkButton>
          {/if}
          <LinkButton to={{ screen: 'play' }} replace tone="muted">{t('common.cancel')}</LinkButton>
        </div>
      </Panel>
    {/if}
  </div>
</Page>

<style>
  .search {
    margin-top: 4vh;
  }

  h2 {
    --tone: var(--secondary);
    font-size: 1.25rem;
  }

  .how {
    padding-top: 1.25rem;
    border-top: 0.0625rem solid var(--line);
    color: var(--muted);
    text-align: start;
    white-space: pre-line;
  }

  .offer {
    color: var(--secondary);
    font-weight: 700;
  }

  .offer:empty {
    position: absolute;
  }
</style>
