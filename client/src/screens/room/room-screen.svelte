<script lang="ts">
  import { untrack } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import type { MatchResult } from '#shared/protocol/matches';
  import Backdrop from '../../components/backdrop.svelte';
  import EmptyState from '../../components/empty-state.svelte';
  import ErrorState from '../../components/error-state.svelte';
  import Lazy from '../../components/lazy.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import { t, tGame } from '../../locales/translate.svelte.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { rejoinMatch } from '../../net/find-match.ts';
  import type { Ending, RoomConnection } from '../../net/room-connection.ts';
  import { serverOf } from '../../net/server.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell } from '../../shell.ts';
  import InterruptionDialog from './interruption-dialog.svelte';
  import ResultDialog from './result-dialog.svelte';

  const { route }: { route: RouteTo<'room'> } = $props();
  const shell = getShell();
  const server = serverOf(shell);
  const username = $derived(shell.session.account?.username ?? '');

  let room = $state.raw<RoomConnection>();
  let result = $state.raw<MatchResult>();
  let interruption = $state.raw<Extract<Ending, { refusal: Refusal }>>();
  let refusal = $state.raw<Refusal>();
  /** Each visit lasts until the screen closes or the player tries again. */
  let visit = $state.raw(new AbortController());

  function attend(joined: RoomConnection, signal: AbortSignal): void {
    room = joined;
    signal.addEventListener('abort', () => {
      joined.leave();
    });
    // The held seat may be in another room than the address named.
    if (joined.code !== route.code) shell.router.replace({ screen: 'room', code: joined.code });
    joined.onEnding((ending) => {
      if (ending.kind === 'result') {
        result = ending.result;
        shell.router.replace({ screen: 'room', code: joined.code, match: result.id });
      } else if (ending.kind !== 'requeue') {
        interruption = ending;
      }
    });
  }

  async function enter(signal: AbortSignal): Promise<void> {
    const joined = shell.joinedRoom;
    shell.joinedRoom = undefined;
    try {
      if (joined) attend(joined, signal);
      else if (route.match) result = await server.api.matchResult(route.match);
      else attend(await rejoinMatch(server, signal), signal);
    } catch (error) {
      if (!signal.aborted) refusal = refusalOf(error);
    }
  }

  $effect(() => {
    const current = visit;
    untrack(() => void enter(current.signal));
    return () => {
      current.abort();
    };
  });

  function retry(): void {
    room = interruption = refusal = undefined;
    visit = new AbortController();
  }

  function leave(): void {
    shell.router.replace({ screen: 'play' });
  }
</script>

<svelte:head>
  {#if room}<title>{t('common.pageTitle', { title: tGame(room.gameId)('title') })}</title>{/if}
</svelte:head>

{#if room}
  {const feed = $derived(room)}
  <Lazy module={import('../game/game-screen.svelte')}>
    {#snippet children(GameScreen)}
      <GameScreen gameId={feed.gameId} {feed} {username} onleave={leave} />
    {/snippet}
  </Lazy>
{:else}
  <Backdrop />
  <Page title={t('room.title', { code: route.code })} back={{ screen: 'play' }}>
    {#if refusal?.code === 'no_seat'}
      <EmptyState message={t('room.noSeat')}>
        <LinkButton to={{ screen: 'play' }} replace solid>{t('room.chooseGame')}</LinkButton>
      </EmptyState>
    {:else if refusal}
      <ErrorState {refusal} onretry={retry} />
    {:else if !result}
      <LoadingState message={t('room.joining')} />
    {/if}
  </Page>
{/if}

{#if result}
  <ResultDialog {result} {username} onclose={leave} />
{:else if interruption}
  <InterruptionDialog
    refusal={interruption.refusal}
    onrejoin={interruption.kind === 'disconnected' ? retry : undefined}
    onclose={leave}
  />
{/if}
