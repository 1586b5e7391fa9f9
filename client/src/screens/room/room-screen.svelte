<script lang="ts">
  import { keepsake } from '../../routing/keepsake.ts';
  import { refuseIfUndrawable } from '../../stage/can-draw.ts';
  import { listedRoomShape } from '#shared/protocol/rooms';
  import { onDestroy, untrack } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import type { MatchResult } from '#shared/protocol/matches';
  import type { Role } from '#shared/protocol/rooms';
  import Backdrop from '../../components/backdrop.svelte';
  import Button from '../../components/button.svelte';
  import LinkButton from '../../components/link-button.svelte';
  import LoadingState from '../../components/loading-state.svelte';
  import Page from '../../components/page.svelte';
  import Panel from '../../components/panel.svelte';
  import { t, tGame, tRefusal } from '../../locales/translate.svelte.ts';
  import type { Retry } from '../../net/back-off.ts';
  import { refusalOf } from '../../net/failure.ts';
  import { joinRoom } from '../../net/enter-room.ts';
  import { orRunningMatch } from '../../net/find-match.ts';
  import { retryDuringOutage } from '../../net/outage.ts';
  import type { RoomConnection } from '../../net/room-connection.ts';
  import { serverOf } from '../../net/server.ts';
  import type { RouteTo } from '../../routing/route.ts';
  import { getShell, type PageMatch } from '../../shell.ts';
  import RefusalToast from './refusal-toast.svelte';
  import ResultDialog from './result-dialog.svelte';
  import RetryNotice from './retry-notice.svelte';
  import ConnectedRoom from './connected-room.svelte';
  import { mayWatch, routeTo } from './room-access.ts';

  const { route }: { route: RouteTo<'room'> } = $props();
  const shell = getShell();
  const server = serverOf(shell);
  const username = $derived(shell.session.account?.username ?? '');
  const code = $derived(route.code);
  const role: Role = $derived(route.watch ? 'spectator' : 'player');

  let connection = $state.raw<RoomConnection>();
  let refusal = $state.raw<Refusal>();
  let retry = $state.raw<Retry>();
  /** Of the match in the address, when its room cannot be entered any more. */
  let result = $state.raw<MatchResult>();
  const kept = keepsake<PageMatch>(shell, 'pageMatch');
  if (shell.pageMatch) kept.value = shell.pageMatch;
  const pageMatch = $derived(kept.value?.code === code ? kept.value : undefined);
  let entering = new AbortController();

  /** The old place goes only once the new one is had, so a refusal costs nothing. */
  function settle(joined: RoomConnection): void {
    connection?.leave();
    connection = joined;
    shell.router.replace(routeTo(joined));
  }

  async function enter(): Promise<void> {
    entering.abort();
    const { signal } = (entering = new AbortController());
    refusal = result = retry = undefined;
    try {
      if (role === 'player')
        await refuseIfUndrawable(
          async () =>
            (
              await server.api.call(
                'GET',
                `/api/rooms/${encodeURIComponent(code)}`,
                listedRoomShape,
              )
            ).game,
        );
      const join = (): Promise<RoomConnection> => joinRoom(server, code, role, signal);
      if (connection) settle(await join());
      else {
        // The page may have been reloaded while its match waits for a server.
        const joining = retryDuringOutage(join, signal, (next) => (retry = next));
        settle(await orRunningMatch(server, signal, joining));
      }
    } catch (error) {
      const { match } = route;
      if (match && !connection) result = await server.api.matchResult(match).catch(() => undefined);
      if (signal.aborted) return;
      refusal = refusalOf(error);
      if (connection) shell.router.replace(routeTo(connection));
    }
  }

  function reenter(as: Role): void {
    connection?.leave();
    connection = undefined;
    if (as === role) void enter();
    else shell.router.replace(routeTo({ code, role: as }));
  }

  $effect(() => {
    const wanted = { code, role };
    untrack(() => {
      const joined = shell.joinedRoom;
      shell.joinedRoom = undefined;
      if (joined) settle(joined);
      else if (connection?.code !== wanted.code || connection.role !== wanted.role) void enter();
    });
  });

  onDestroy(() => {
    entering.abort();
    connection?.leave();
  });

  function leave(): void {
    shell.router.replace(pageMatch?.from ?? { screen: 'play' });
  }
</script>

{#if connection}
  {#key connection}
    <ConnectedRoom {connection} {username} {pageMatch} onleave={leave} onreenter={reenter} />
  {/key}
  <RefusalToast {refusal} />
{:else}
  <Backdrop />
  <Page title={t('room.title', { code })} back={{ screen: 'play' }}>
    {#if result}
      <ResultDialog
        {result}
        {username}
        onleave={leave}
        leadsTo={pageMatch && tGame(result.game)(`pages.${pageMatch.from.page}`)}
      />
    {:else if refusal}
      <Panel tone={mayWatch(refusal) ? 'accent' : 'danger'}>
        <p role="alert">{tRefusal(refusal)}</p>
        <div class="actions">
          {#if mayWatch(refusal)}
            <LinkButton to={{ screen: 'room', code, watch: true }} replace solid>
              {t('room.watch')}
            </LinkButton>
          {/if}
          <Button onclick={enter}>{t('common.retry')}</Button>
          <Button tone="muted" onclick={leave}>{t('room.chooseGame')}</Button>
        </div>
      </Panel>
    {:else}
      <LoadingState message={t('room.joining')} />
      {#if retry}<RetryNotice {retry} />{/if}
    {/if}
  </Page>
{/if}
