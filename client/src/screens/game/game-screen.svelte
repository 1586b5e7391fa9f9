<script lang="ts">
  import MatchNotice from './match-notice.svelte';
  import { steeredField } from '../../components/take-focus.ts';
  import { untrack, type Snippet } from 'svelte';
  import type { GameClient } from '#shared/bridge/game-client';
  import { paceOf } from '#shared/kit/pace';
  import type { RoomView } from '#shared/protocol/room-state';
  import type { ChatFeed } from '../../chat/chat-feed.ts';
  import { loadGameClient } from '../../catalogue/games.svelte.ts';
  import { t } from '../../locales/translate.svelte.ts';
  import { InputSender } from '../../play/input-sender.ts';
  import type { MatchContent, MatchFeed } from '../../play/match-feed.ts';
  import { hasMatch, isRunning } from '../../play/match-state.ts';
  import { awaitedAfterRestart, startsAfresh } from '../../play/rebuilt-match.ts';
  import { seatColors } from '../../play/seat-colors.ts';
  import { getShell } from '../../shell.ts';
  import JoinCode from './join-code.svelte';
  import LeaveControl from './leave-control.svelte';
  import MatchView from './match-view.svelte';
  import PingMeter from './ping-meter.svelte';
  import RestartNotice from './restart-notice.svelte';
  import TroubleNotice from './trouble-notice.svelte';
  import TurnView from './turn-view.svelte';
  import WaitingNotice from './waiting-notice.svelte';

  interface Props {
    gameId: string;
    feed: MatchFeed;
    username: string;
    /** Left out by a screen that has its own way out. */
    onleave?: () => void;
    chat?: ChatFeed;
    /** The screen's own buttons, beside the ping. It is told whether Escape is free for them. */
    tools?: Snippet<[boolean]>;
    /** In place of their count. */
    spectators?: Snippet;
  }

  const { gameId, feed, username, onleave, chat, tools, spectators }: Props = $props();

  let room = $state.raw<RoomView>();
  let sent = $state.raw<MatchContent>();
  let turnBased = $state(false);
  let resigningFrom = $state<string>();
  let isStalled = $state(false);
  let roomId = $state<string>();
  /** How often a match has gone back to an earlier moment, which nothing drawn can follow. */
  let rewinds = $state(0);
  const awaited = $derived(room && roomId ? awaitedAfterRestart(room) : undefined);
  // The room changes at every tick, and its teams only between matches.
  const teams = $derived(room?.seats.map(({ team }) => team).join());
  const lineup = $derived(teams === undefined ? [] : untrack(() => room?.seats));
  const version = $derived(room?.package);
  const loading = $derived(load(gameId, version));
  const content = $derived(sent?.matchId === room?.matchId ? sent?.content : undefined);
  const sender = $derived(
    new InputSender((action) => {
      feed.send(action);
    }),
  );
  const mayResign = $derived(
    feed.mode === 'online' &&
      room !== undefined &&
      isRunning(room) &&
      !room.adjourned &&
      !room.party &&
      room.seats.some((seat) => !seat.bot && seat.username === username && !seat.forfeited),
  );

  const { desktop } = getShell();
  const running = $derived(room !== undefined && isRunning(room));

  $effect(() => (running ? desktop?.play() : undefined));
  $effect(() => feed.onRoom((next) => untrack(() => hear(next))));
  $effect(() => feed.onStall?.((next) => (isStalled = next)));
  $effect(() => feed.onContent((next) => (sent = next)));

  function hear(next: RoomView): void {
    if (room && roomId !== feed.roomId && startsAfresh(room, next, turnBased)) rewinds++;
    if (next.frozen) resigningFrom = undefined;
    ({ roomId } = feed);
    room = next;
  }

  async function load(id: string, hash?: string): Promise<GameClient> {
    const client = await loadGameClient(id, hash);
    turnBased = paceOf(client.rules).turnBased;
    return client;
  }

  /** Or the button would keep the focus, and Space would press it again. */
  function giveKeysBack({ target }: Event): void {
    if (
      target instanceof Element &&
      target.closest('button') &&
      !target.closest('dialog, form, [role=log], [role=menu]')
    )
      steeredField()?.focus();
  }

  function resign(): void {
    resigningFrom = room?.matchId;
    feed.resign();
  }
</script>

<div
  class={['game', { turns: turnBased }]}
  data-phase={room?.phase}
  onclickcapture={giveKeysBack}
  {@attach seatColors(lineup)}
>
  {#await loading}
    <WaitingNotice title={t('game.loading')} />
  {:then client}
    {#if room && hasMatch(room) && room.phase !== 'waiting' && (content !== undefined || !client.rules.content)}
      {#key `${room.matchId}/${String(rewinds)}`}
        {const View = $derived(turnBased ? TurnView : MatchView)}
        <View {gameId} {client} {feed} {sender} {room} {content} {username} {chat} />
      {/key}
    {:else}
      <WaitingNotice title={t('game.waiting')} {room} />
    {/if}
  {:catch}
    <TroubleNotice trouble="notLoaded" />
  {/await}

  {#if room?.party && feed.mode === 'spectating'}<JoinCode code={room.code} />{/if}
  {#if awaited}<RestartNotice
      {awaited}
      adjourned={room?.adjourned === true}
      dropped={room?.dropped === true}
    />
  {:else if isStalled}<MatchNotice
      title={t('game.stalled.title')}
      text={t('game.stalled.text')}
    />{/if}

  <div class="status">
    {#if feed.mode === 'spectating'}
      <p class="watching">{t('game.watching')}</p>
    {:else if spectators}
      {@render spectators()}
    {:else if room?.spectators}
      <p class="watching count">{t('room.spectators', { count: room.spectators })}</p>
    {/if}
    {#if !isStalled}<PingMeter {feed} />{/if}
    {@render tools?.(!turnBased)}
    <!-- Its question ends with its match. -->
    {#key `${room?.matchId ?? ''} ${String(running)}`}{#if onleave}<LeaveControl
          {mayResign}
          isResigning={resigningFrom === room?.matchId}
          byKey={!turnBased}
          onresign={resign}
          {onleave}
        />{/if}{/key}
  </div>
</div>

<style>
  .game {
    /* The size of text: the player's choice, where the window has room for it and a field. */
    --reading: max(1rem, min(16px * var(--font-scale, 1), 6vmin));
    /* How far text has outgrown the spacing. What holds text widens by a multiple of this. */
    --outgrown: calc(var(--reading) - 1rem);
    --edge: 0.625rem;
    --status-height: max(var(--least-target), 2.25rem);
    --hud-border: 1px solid var(--line);
    --hud-background: color-mix(in srgb, var(--panel) 88%, transparent);
    position: relative;
    height: 100dvh;
    overflow: hidden;
    background: var(--background);
    font-size: var(--reading);
    container: game / size;
  }

  .status {
    position: absolute;
    right: var(--edge);
    bottom: var(--edge);
    display: flex;
    align-items: center;
    gap: 1rem;
    height: var(--status-height);
    line-height: 1.2;
  }

  .turns {
    --status-height: max(var(--least-target), 2rem + var(--outgrown) / 4);
    display: grid;
    grid-template: 'bar status' auto 'table table' minmax(0, 1fr) / minmax(0, 1fr) auto;
  }

  .turns .status {
    position: relative;
    inset: auto;
    grid-area: status;
    align-self: center;
    gap: min(0.75rem, 1.5cqw);
    margin: 0.25rem min(var(--edge), 1cqw);
    font-size: max(var(--least-text), 0.875em);
  }

  .watching {
    color: var(--accent);
    font-size: 0.875rem;
    white-space: nowrap;
  }

  .game :global(kbd) {
    display: inline-block;
    min-width: 1.9em;
    padding: 0 0.4em;
    border: 1px solid var(--muted);
    border-bottom-width: 0.1875rem;
    border-radius: 0.3rem;
    font: 700 calc(0.8125rem + var(--outgrown) / 2) / 1.55 var(--font-text);
    text-align: center;
  }

  /* On a phone it would reach into the field. */
  @container game (max-width: 60rem) {
    .count {
      display: none;
    }
  }

  @container game (max-width: 36rem) {
    .turns .status > :global(p) {
      display: none;
    }
  }
</style>
