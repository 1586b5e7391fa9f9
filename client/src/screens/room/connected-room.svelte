<script lang="ts">
  import { onMount } from 'svelte';
  import type { Refusal } from '#shared/kit/rules';
  import type { RoomView } from '#shared/protocol/room-state';
  import type { Role } from '#shared/protocol/rooms';
  import { ARENA_RESULT_MS } from '#shared/protocol/tournament-timing';
  import { CHAT_REFUSALS } from '../../chat/socket-chat.ts';
  import { after } from '../../components/after.ts';
  import Button from '../../components/button.svelte';
  import Dialog from '../../components/dialog.svelte';
  import Lazy from '../../components/lazy.svelte';
  import { pickerLoader } from '../../catalogue/games.svelte.ts';
  import { isLoadoutRefusal } from '../../loadouts/is-loadout-refusal.ts';
  import { poll } from '../../lobby/poll.ts';
  import { t, tGame, tRefusal } from '../../locales/translate.svelte.ts';
  import type { Retry } from '../../net/back-off.ts';
  import type { Outcome, RoomConnection } from '../../net/room-connection.ts';
  import { serverOf } from '../../net/server.ts';
  import { isRunning } from '../../play/match-state.ts';
  import { getShell, type PageMatch } from '../../shell.ts';
  import InterruptionDialog from './interruption-dialog.svelte';
  import RefusalToast from './refusal-toast.svelte';
  import ResultDialog from './result-dialog.svelte';
  import RetryNotice from './retry-notice.svelte';
  import { routeTo } from './room-access.ts';
  import SpectatorList from './spectator-list.svelte';

  /** Inputs still on their way as a match ends get these, which the player need not hear. */
  const LATE_INPUT_REFUSALS = ['not_playing', 'match_over', 'not_seated'];

  interface Props {
    /** The same one for as long as this is mounted. */
    connection: RoomConnection;
    username: string;
    pageMatch: PageMatch | undefined;
    onleave: () => void;
    onreenter: (role: Role) => void;
  }

  const { connection, username, pageMatch, onleave: leaveRoom, onreenter }: Props = $props();
  /** How long a tournament match's result stays before the bracket comes back. */
  const RESULT_SHOWN_MS = 8000;
  const shell = getShell();
  const { router, loadouts } = shell;

  let room = $state.raw<RoomView>();
  let outcome = $state.raw<Outcome>();
  let retry = $state.raw<Retry>();
  let refusal = $state.raw<Refusal>();
  let resetKey = $state(0);
  let closedFor = $state.raw<Refusal>();
  /** A finished match stays on the screen until its result is put away. */
  let showsMatch = $state(false);

  /** Why the room refused the chosen loadout. */
  let loadoutRefusal = $state.raw<Refusal>();
  const loadout = $derived(pageMatch?.loadout ?? loadouts.of(connection.gameId)?.request);
  /** The room's settings, between matches. A loadout is checked again whenever they change. */
  const nextSettings = $derived(room && !isRunning(room) ? room.settings : undefined);

  $effect(() => {
    if (
      nextSettings === undefined ||
      tournament ||
      connection.role !== 'player' ||
      !pickerLoader(connection.gameId)
    )
      return;
    loadoutRefusal = undefined;
    connection.bring(loadout);
  });

  const tournament = $derived(room?.tournament);
  const leadsTo = $derived(
    tournament
      ? t('tournament.title')
      : pageMatch && tGame(connection.gameId)(`pages.${pageMatch.from.page}`),
  );

  function onleave(): void {
    if (tournament) router.replace({ screen: 'tournament', code: tournament });
    else leaveRoom();
  }

  // A tournament needs no click: its rooms lead back to it by themselves.
  $effect(() => {
    if (!tournament || !(outcome ?? closedFor) || (!outcome && closedFor?.code === 'seat_moved'))
      return;
    const shownMs = shell.summonedTo?.format === 'arena' ? ARENA_RESULT_MS : RESULT_SHOWN_MS;
    return after(outcome ? shownMs : 0, onleave);
  });

  // A result that waits for the database is asked for until it is there, with its ratings.
  $effect(() => {
    if (outcome?.kind !== 'result' || !outcome.result.pending) return;
    const { id } = outcome.result;
    const { api } = serverOf(shell);
    return poll({
      page: document,
      ask: () => api.matchResult(id),
      onAnswer: (stored) => (outcome = { kind: 'result', result: stored }),
      onRefusal: () => undefined,
    });
  });

  function putAwayOutcome(): void {
    outcome = undefined;
    router.replace(routeTo(connection));
  }

  function backToRoom(): void {
    showsMatch = false;
    putAwayOutcome();
  }

  onMount(() => {
    const subscriptions = [
      connection.onRoom((next) => {
        room = next;
        if (next.tournament) showsMatch = true;
        else if (next.phase !== 'finished') showsMatch = isRunning(next);
        if (isRunning(next) && outcome) putAwayOutcome();
      }),
      connection.onOutcome((next) => {
        outcome = next;
        if (next.kind === 'result')
          router.replace({ ...routeTo(connection), match: next.result.id });
      }),
      connection.onRetry((next) => {
        if (retry && !next) resetKey++;
        retry = next;
      }),
      connection.onRefusal((next) => {
        if (room && isRunning(room)) return;
        if (isLoadoutRefusal(next)) {
          loadoutRefusal = next;
          connection.tell('ready', false);
          return;
        }
        if (![...LATE_INPUT_REFUSALS, ...CHAT_REFUSALS].includes(next.code)) refusal = next;
        // `too_fast` does not say whether it was chat or a setting that the room dropped.
        if (refusal === next || next.code === 'too_fast') resetKey++;
      }),
      connection.onEnding((ending) => {
        if (ending.kind === 'closed') closedFor = ending.refusal;
        else router.replace({ screen: 'quickMatch', game: connection.gameId });
      }),
    ];
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  });
</script>

<svelte:head>
  {#if room}<title>{t('common.pageTitle', { title: room.name })}</title>{/if}
</svelte:head>

{#snippet spectators()}<SpectatorList {connection} />{/snippet}

{#if showsMatch}
  <Lazy module={import('../game/game-screen.svelte')}>
    {#snippet children(GameScreen)}
      <main>
        <h1 class="visually-hidden">{tGame(connection.gameId)('title')}</h1>
        <GameScreen
          gameId={connection.gameId}
          feed={connection}
          chat={connection.chat}
          {username}
          {onleave}
          spectators={room?.host === username ? spectators : undefined}
        />
      </main>
    {/snippet}
  </Lazy>
{:else if room}
  {const shown = $derived(room)}
  <Lazy module={import('./waiting-room.svelte')}>
    {#snippet children(WaitingRoom)}<WaitingRoom
        {connection}
        room={shown}
        {username}
        {resetKey}
        {loadoutRefusal}
        {onleave}
      />{/snippet}
  </Lazy>
{/if}

<RefusalToast {refusal} />
{#if retry && !closedFor}<RetryNotice {retry} />{/if}

{#if outcome?.kind === 'result'}
  <ResultDialog
    result={outcome.result}
    {username}
    stay={room && !closedFor && !tournament ? { connection, room, back: backToRoom } : undefined}
    gaveUp={room?.seats.filter(({ forfeited }) => forfeited).map((seat) => seat.username)}
    {leadsTo}
    {onleave}
  />
{:else if closedFor}
  <InterruptionDialog refusal={closedFor} role={connection.role} {onreenter} {onleave} />
{:else if outcome}
  <Dialog title={t('room.aborted')} tone="danger" onclose={backToRoom}>
    <p>{tRefusal(outcome.refusal)}</p>
    <div class="actions"><Button solid onclick={backToRoom}>{t('result.room')}</Button></div>
  </Dialog>
{/if}
