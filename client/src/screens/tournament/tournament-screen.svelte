<script lang="ts">
  import { refusalOf } from '../../net/failure.ts';
  import { refuseIfUndrawable } from '../../stage/can-draw.ts';
  import { untrack } from 'svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import TitledPanel from '../../components/titled-panel.svelte';
  import { pickerLoader } from '../../catalogue/games.svelte.ts';
  import { t, tRefusal } from '../../locales/translate.svelte.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import { followTournament } from '../../tournaments/followed-tournament.svelte.ts';
  import { roomOf } from '../../tournaments/rounds.ts';
  import { prepareGame } from '../game/prepare-game.ts';
  import ShareCode from '../room/share-code.svelte';
  import ArenaClock from './arena-clock.svelte';
  import { describe } from './describe.svelte.ts';
  import EntrantList from './entrant-list.svelte';
  import HostPanel from './host-panel.svelte';
  import OwnPart from './own-part.svelte';
  import Podium from './podium.svelte';
  import TournamentProgress from './tournament-progress.svelte';

  const { route }: { route: RouteTo<'tournament'> } = $props();
  const shell = getShell();
  const followed = followTournament(shell, () => route.code);
  const { view, trouble, refusal } = $derived(followed);
  const username = $derived(shell.session.account?.username ?? '');
  const game = $derived(view?.game);
  const isOver = $derived(view?.status === 'finished' || view?.status === 'cancelled');
  const waitsToStart = $derived(
    view?.status === 'open' && view.entrants.some((one) => one.username === username),
  );
  const ownRoom = $derived(view && roomOf(view, username));
  const loadout = $derived(game === undefined ? undefined : shell.loadouts.of(game)?.request);

  function enter(): void {
    refuseIfUndrawable(() => view?.game ?? '').then(
      () => followed.act('join', { loadout }),
      (error: unknown) => shell.notices.emit({ kind: 'warning', refusal: refusalOf(error) }),
    );
  }

  /** Once for each room, so that a player who steps out of it is not dragged back. */
  async function goTo(room: string): Promise<void> {
    if (!view || shell.summonedTo?.room === room) return;
    shell.summonedTo = { room, format: view.format };
    // What they entered with may have become illegal since, and only this page can change it.
    if (game !== undefined && pickerLoader(game)) await followed.act('join');
    if (followed.unfit) shell.summonedTo = undefined;
    else shell.router.replace({ screen: 'room', code: room });
  }

  // A large tournament's summons comes before its next push.
  $effect(() =>
    shell.lobby?.onSummons(({ tournament, room }) => {
      if (tournament.code === view?.code) void goTo(room);
    }),
  );
  $effect(() => {
    const room = ownRoom;
    if (room) untrack(() => void goTo(room));
  });
  $effect(() => {
    if (!view || !route.enter) return;
    const { code, status, entrants, botsOnly } = view;
    untrack(() => {
      // A late arrival is told why they were not entered.
      if (!botsOnly && (status === 'open' || !entrants.some((one) => one.username === username)))
        enter();
      shell.router.replace({ screen: 'tournament', code });
    });
  });
  $effect(() => {
    if (waitsToStart && loadout !== undefined) untrack(enter);
  });
  $effect(() => {
    if (game !== undefined && waitsToStart)
      void prepareGame(game, shell.settings.values).catch(() => undefined);
  });
</script>

<Page title={view?.name ?? t('tournament.title')} back={{ screen: 'play' }}>
  {#if view}
    <div class="parts">
      <p class="facts muted">{describe(view)}</p>
      {#if view.clock && view.status !== 'open' && !isOver}<div class="clock">
          <ArenaClock clock={view.clock} />
        </div>{/if}
      {#if refusal}<p role="alert">{tRefusal(refusal, game)}</p>{/if}
      {#if view.status === 'finished'}
        <Podium standings={view.standings} />
      {:else}
        {#if view.host === username && !isOver}<HostPanel {followed} {view} />{/if}
        <OwnPart {followed} {view} {username} onenter={enter} />
      {/if}
      {#if view.status === 'open'}
        <div class="pair">
          <ShareCode
            code={view.code}
            to={{ screen: 'tournament', code: view.code, enter: true }}
            kind="tournament"
          />
          <TitledPanel title={t('tournament.entrants', { count: view.entrants.length })}>
            <EntrantList entrants={view.entrants} />
          </TitledPanel>
        </div>
      {:else if view.standings.length > 0}
        <TournamentProgress {followed} {view} {username} />
        {#if view.entryOpen}<ShareCode
            code={view.code}
            to={{ screen: 'tournament', code: view.code, enter: true }}
            kind="tournament"
          />{/if}
      {/if}
    </div>
  {:else if trouble}
    <EmptyState message={tRefusal(trouble)} />
  {:else}
    <LoadingState />
  {/if}
</Page>

<style>
  .clock {
    font-size: 2rem;
    text-align: center;
  }

  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }

  .facts,
  [role='alert'] {
    text-align: center;
  }

  [role='alert'] {
    color: var(--danger);
    font-weight: 700;
  }
</style>
