import {
  CloseCode,
  matchMaker,
  Room,
  type AuthContext,
  type Client,
  type Serializer,
} from '@colyseus/core';
import * as z from 'zod';
import type { InjectedEvent } from '#shared/kit/record';
import type { RoomInside } from '#shared/protocol/admin';
import { refusal, Refused, type Refusal } from '#shared/protocol/errors';
import type { Ingested } from '#shared/protocol/genie';
import { LIMITS } from '#shared/protocol/limits';
import { clientMessageShapes } from '#shared/protocol/messages';
import type { Phase } from '#shared/protocol/phase';
import type { RoomFacts } from '#shared/protocol/room-state';
import type { Role } from '#shared/protocol/rooms';
import type { Silences } from '#server/people/bans/bans';
import type { Freezes } from '#server/people/classes/freezes';
import type { Eviction, Evictions } from '#server/people/players/eviction';
import { mayEnter } from '#server/people/social/reach';
import type { PlayerMessages } from '#server/people/social/subject';
import type { Platform } from '#server/platform/platform';
import { replyOf, type Reply } from '#server/platform/sockets/call-room';
import { stopRoomTimers } from '#server/platform/sockets/colyseus';
import { closeRoom } from '#server/platform/sockets/colyseus-internals';
import { dismiss } from '#server/platform/sockets/guarded-client';
import { MessageRouter } from '#server/platform/sockets/message-router';
import {
  clientsOf,
  identityOf,
  isOf,
  RESERVATION_MS,
  type Peer,
} from '#server/platform/sockets/reservations';
import { Timer, type Cancel } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import { InputGuard, type GuardParts } from '../anti-cheat/input-guard.ts';
import type { Chat } from '../chat/chat.ts';
import type { Rebuilt } from '../journal/recovery.ts';
import type { RatedPlayer } from '../registry/rated-player.ts';
import type { RoomPlan } from '../registry/room-plan.ts';
import type { Engagement, Place, SeatRegistry } from '../registry/seat-registry.ts';
import { BotClient } from './bot-client.ts';
import { connectBot, disconnectBot, moveBot } from './bot-seats.ts';
import { ingest, inject } from './genie.ts';
import { HostControls, type HostParts } from './host-controls.ts';
import { LiveMatch, type Ending, type MatchParts } from './live-match.ts';
import { Readiness } from './readiness.ts';
import { RestartWait } from './restart-wait.ts';
import type { RoomCapacity } from './room-capacity.ts';
import { RoomChat } from './room-chat.ts';
import { factsOf, unratedReasonOf } from './room-facts.ts';
import { RoomListing } from './room-listing.ts';
import type { RoomOptions } from './room-options.ts';
import { policyFor, type PolicyParts, type RoomPolicy } from './room-policies.ts';
import type { RoomStore } from './room-store.ts';
import { Seating, type PlayerSeat } from './seating.ts';
import { Spectators } from './spectators.ts';
import { StateLayout, StateSync } from './state-sync.ts';
import { HOLD_MS, IDLE_MINUTES, IDLE_MS } from './timeouts.ts';

const RESYNCS_PER_SECOND = 1;
/** For the messages that change the room for everyone in it. No person clicks this fast. */
const CHANGES_PER_SECOND = 5;
const CHANGE_BURST = 20;

interface Parts extends MatchParts, GuardParts, HostParts, PolicyParts, Pick<Platform, 'metrics'> {
  capacity: RoomCapacity;
  chat: Chat;
  evictions: Evictions;
  freezes: Freezes;
  games: readonly InstalledGame[];
  playerMessages: PlayerMessages;
  roomStore: RoomStore;
  silences: Silences;
  seatRegistry: SeatRegistry;
}

/** What other parts may ask of a game's room, in any process. */
export type GameRoomCalls = Place &
  Pick<
    GameRoom,
    | 'admit'
    | 'ingest'
    | 'inject'
    | 'close'
    | 'closeByAdmin'
    | 'stopWaiting'
    | 'showWait'
    | 'callTime'
    | 'isConnected'
    | 'inside'
    | 'connectBot'
    | 'disconnectBot'
    | 'moveBot'
  >;

/** The Colyseus Room of every game: who may sit or watch, when a match starts, and what leaving means. */
class GameRoom extends Room implements Place {
  options!: RoomOptions;
  plan!: RoomPlan;
  policy!: RoomPolicy;
  sync!: StateSync;
  listing!: RoomListing;
  readonly seating: Seating;
  /** The current or last match. */
  live: LiveMatch | undefined;
  readonly spectators: Spectators;
  private readonly controls: HostControls;
  private readonly chatLog: RoomChat;
  private readonly idleTimer: Timer;
  private readonly cleanups: Cancel[] = [];
  private serializer: Serializer<object> | undefined;
  /** The phase while no match runs: `finished` until the seats or settings change. */
  private idlePhase: 'waiting' | 'finished' = 'waiting';
  /** The last result's way to the database. The next match waits for the new ratings. */
  private storing: Promise<void> | undefined;
  restartWait: RestartWait | undefined;
  private isClosed = false;
  /** Its code is to outlast this process. */
  private isKeptWaiting = false;
  private guard!: InputGuard;
  private readiness!: Readiness;

  /** While its class is frozen nothing starts, runs or times out. */
  isFrozen = false;
  private facts: RoomFacts | undefined;
  waitSeconds: number | undefined;

  constructor(
    private parts: Parts,
    private readonly layoutOf: (game: InstalledGame) => StateLayout,
  ) {
    super();
    this.seating = new Seating(parts.clock);
    this.spectators = new Spectators(parts.clock, this.endIfEmpty.bind(this));
    this.controls = new HostControls(this, parts);
    this.idleTimer = new Timer(parts.clock);
    this.chatLog = new RoomChat(this, parts.viewers);
  }

  get phase(): Phase {
    return this.running?.phase ?? this.idlePhase;
  }

  /** The match that is under way, its countdown included. */
  get running(): LiveMatch | undefined {
    return this.live?.phase === 'finished' ? undefined : this.live;
  }

  // Colyseus's hooks

  override async onCreate(options: RoomOptions): Promise<void> {
    const { capacity, evictions, games, roomStore, logger, metrics } = this.parts;
    const { rebuilt, network } = options;
    // A room keeps the version of its game that it opens with.
    const game = (this.parts.game = rebuilt?.game ?? findGame(games, this.roomName));
    stopRoomTimers(this);
    await capacity.take(this.roomId, network, rebuilt !== undefined, async () => {
      // A process that answers late is asked for a room that another has opened meanwhile.
      const claimed = await roomStore.claim(options.lobbyId, this.roomId, options.lastRoomId);
      if (!claimed && !rebuilt) throw new Error('That room is open already.');
    });
    this.parts = {
      ...this.parts,
      logger: logger.child({ roomId: this.roomId, game: game.manifest.id }),
    };
    this.options = options;
    this.plan = options.plan;
    this.isFrozen = this.parts.freezes.includesAny(this.plan.classes);
    this.policy = policyFor(this, this.parts);
    this.sync = new StateSync(this, this.layoutOf(game));
    this.listing = new RoomListing(this, options.lobbyId, this.parts);
    this.cleanups.push(
      capacity.remove.bind(capacity, this.roomId),
      evictions.listen(this.evict.bind(this)),
      this.parts.freezes.listen(this.followFreeze.bind(this)),
      this.parts.silences.listen(({ playerId, reason }) => {
        this.chatLog.retract(playerId);
        this.controls.unname(playerId);
        for (const client of clientsOf(this, playerId)) client.send('warning', reason);
      }),
      this.parts.viewers.listen((viewer) => this.controls.enforce(viewer)),
      metrics.census.enrol({
        room: this,
        playing: () => this.running && this.seating.players.length,
      }),
    );
    if (options.scheduled) {
      this.cleanups.push(
        this.parts.playerMessages.listen(({ playerId, type, payload }) => {
          if (type === 'summons' && this.phase === 'finished')
            this.seating.ofPlayer(playerId)?.client?.send(type, payload);
        }),
      );
    }
    this.routeMessages();
    if (rebuilt) {
      this.restore(rebuilt);
      return;
    }
    for (const entrant of options.entrants)
      this.awaitPlayer(this.seating.addPlayer(entrant), RESERVATION_MS);
    for (const level of this.plan.bots) this.seating.addBot(level);
    this.publish();
  }

  override onAuth(client: Client, _options: unknown, context: AuthContext): Promise<object> {
    return this.parts.viewers.admit(client, context);
  }

  override onJoin(client: Client): void {
    // The host may have blocked or removed them since the reservation was made.
    const viewer = this.parts.viewers.of(client);
    if (!this.seating.ofPlayer(viewer.id)) {
      this.controls.refuseIfRemoved(viewer.id);
      if (!mayEnter(viewer, this.controls.audience)) throw new Refused('room_not_found');
    }
    this.onReconnect(client);
    this.chatLog.catchUp(client);
  }

  /** A place goes to the newest socket, and an older one is told. */
  override onReconnect(client: Client): void {
    const { id, as } = identityOf(client);
    if (as === 'spectator') {
      this.spectators.connect(client, id);
      this.live?.greet(client);
      this.publish();
      return;
    }
    const seat = this.seating.ofPlayer(id);
    if (!seat) throw new Refused('no_seat');
    this.seat(seat, client);
  }

  seat(seat: PlayerSeat, client: Client | BotClient): void {
    if (seat.client) dismiss(seat.client, refusal('seat_moved'));
    seat.setClient(client);
    this.live?.greet(client, seat);
    this.running?.drops.end(this.running.seats.indexOf(seat));
    if (this.readiness.isAutomatic) seat.ready = true;
    this.update();
  }

  /** A socket that no longer has its place, such as the one from before a reload, changes nothing. */
  override onLeave(client: Client, code?: number): void {
    const { id, as } = identityOf(client);
    const seat = this.seating.ofClient(client);
    if (as === 'spectator') {
      this.spectators.disconnect(client, id);
      this.publish();
      if (code === CloseCode.CONSENTED || this.running) this.endIfEmpty();
    } else if (seat && code === CloseCode.CONSENTED) {
      this.leave(seat);
      this.endIfEmpty();
    } else if (seat) {
      this.hold(seat);
      const reconnection = this.allowReconnection(client, 'manual');
      reconnection.catch(() => undefined);
      // Colyseus gives a plain, rejected promise for a client that had not finished joining.
      if ('reject' in reconnection) seat.reconnection = reconnection;
    }
  }

  override onBeforeShutdown(): void {
    this.handOver();
  }

  override async onDispose(): Promise<void> {
    // A room that `onCreate` refused has nothing to put away.
    if (this.cleanups.length === 0) return;
    this.stop();
    await this.storing;
    if (!this.isKeptWaiting) await this.listing.remove();
  }

  /** Kept for `resync`, since a Room offers no way to send its whole state again. */
  override setSerializer(serializer: Serializer<object>): void {
    super.setSerializer((this.serializer = serializer));
  }

  private routeMessages(): void {
    const { chat, clock, logger } = this.parts;
    const router = new MessageRouter(this, logger);
    this.guard = new InputGuard(this, this.parts);
    const changes = new RateLimiter(clock, CHANGES_PER_SECOND, CHANGE_BURST);
    const resyncs = new RateLimiter(clock, RESYNCS_PER_SECOND, 1);
    const { resign, resync } = clientMessageShapes;
    // The guard checks this shape itself, since a malformed action is a violation.
    router.on('action', z.unknown(), this.act.bind(this));
    router.on('resign', resign, (client) => {
      const seat = this.seatOf(client);
      this.refuseIfFrozen();
      this.runningMatch().resign(seat);
      this.update();
    });
    router.on('resync', resync, this.sendState.bind(this), resyncs);
    this.readiness = new Readiness(this, this.parts);
    this.readiness.serve(router, changes);
    this.controls.serve(router, changes);
    chat.serve(
      router,
      () => this.plan.classes ?? [],
      (line) => {
        this.chatLog.say(line);
        this.restartIdleTimer();
      },
    );
  }

  act(client: Peer, sent: unknown): void {
    const action = this.guard.check(client, sent);
    const seat = this.seatOf(client);
    if (!seat.inputRate.take()) throw new Refused('too_fast', { limit: LIMITS.inputsPerSecond });
    this.runningMatch().act(seat, client, action);
  }

  announce(type: string, payload: unknown): void {
    this.broadcast(type, payload);
    for (const { client } of this.seating.players)
      if (client instanceof BotClient) client.send(type, payload);
  }

  // Calls from other parts

  readonly connectBot = connectBot.bind(null, this);
  readonly disconnectBot = disconnectBot.bind(null, this);
  readonly moveBot = moveBot.bind(null, this);

  /** Keeps a place for a player whose socket is on its way. Between matches they may bring another loadout. */
  admit(entrant: RatedPlayer, as: Role): Reply<void> {
    return replyOf(() => {
      if (this.isClosed) throw new Refused('room_not_found');
      this.controls.refuseIfRemoved(entrant.id);
      if (as === 'spectator') {
        this.spectators.admit(entrant.id);
        return;
      }
      const held = this.seating.ofPlayer(entrant.id);
      this.policy.checkEntry?.(held !== undefined);
      const { running } = this;
      if (running?.isParty && !(held && running.isPlaying(held))) {
        if (!held && this.seating.count >= this.plan.maxPlayers) throw new Refused('room_full');
        const seat = this.seating.rejoin(entrant);
        if (!seat.client) this.awaitPlayer(seat, RESERVATION_MS);
        running.join(seat);
        this.publish();
        return;
      }
      if (held && (entrant.loadout === undefined || this.running)) return;
      if (!held) this.refuseWhenFull();
      this.readiness.checkLoadout(entrant.loadout);
      if (held) held.loadout = entrant.loadout;
      else
        this.rearrange(() => {
          this.awaitPlayer(this.seating.addPlayer(entrant), RESERVATION_MS);
        });
    });
  }

  engagementOf(playerId: string): Engagement {
    const seat = this.seating.ofPlayer(playerId);
    if (!seat || this.phase === 'finished') return 'none';
    // Whoever has resigned only looks on, and a match that can be adjourned keeps nobody from others.
    return this.running?.isPlaying(seat) && !this.restartWait?.canAdjourn ? 'playing' : 'seated';
  }

  holders(): string[] {
    const holds = ({ client }: PlayerSeat): boolean =>
      client !== undefined || !this.restartWait?.adjourned;
    return this.seating.players.filter(holds).map(({ player }) => player.id);
  }

  release(playerId: string): void {
    const seat = this.seating.ofPlayer(playerId);
    if (seat) this.leave(seat, refusal('seat_moved'));
  }

  ingest({ matchId, secrets }: { matchId: string; secrets: boolean }): Reply<Ingested> {
    return replyOf(() => ingest(this.parts.game.handler, this.matchWithId(matchId), secrets));
  }

  inject({ matchId, event }: { matchId: string; event: InjectedEvent }): Reply<void> {
    return replyOf(() => {
      inject(this.parts.game.handler, this.matchWithId(matchId), event);
    });
  }

  /** Closes a room whose match has not begun. @returns the ids of those who had come */
  stopWaiting(): string[] | undefined {
    if (this.phase !== 'waiting' || this.isFrozen) return undefined;
    const arrived = this.seating.players.flatMap(({ client, player }) => (client ? player.id : []));
    this.close(refusal('no_show'));
    return arrived;
  }

  showWait(seconds: number): void {
    this.waitSeconds = seconds;
    if (this.phase === 'waiting') this.publish();
  }

  /** Ends a running match as its time limit would, unless it has had no tick. */
  callTime(): 'unbegun' | undefined {
    if (this.phase === 'waiting' || this.running?.match.tick === 0) return 'unbegun';
    this.running?.callTime();
    return undefined;
  }

  isConnected(playerId: string): boolean {
    return this.seating.ofPlayer(playerId)?.client !== undefined;
  }

  inside(): RoomInside {
    return {
      players: this.seating.players.map(({ player }) => player.username),
      spectators: this.spectators.clients.map((client) => identityOf(client).username),
      chat: this.chatLog.lines.map(({ payload }) => ({
        username: payload.username,
        text: 'text' in payload ? payload.text : `(${payload.id})`,
      })),
    };
  }

  closeByAdmin(): void {
    if (this.phase !== 'finished') this.policy.onDecided?.(true);
    this.close(refusal('room_closed'));
  }

  /** Tells everyone why, and lets the room go. A match under way has no result. */
  close(reason?: Refusal, closeCode?: number): void {
    if (reason) this.announce('closed', reason);
    this.stop();
    closeRoom(this, closeCode);
  }

  /** This process is stopping, or has lost the match. Either way the players are to ask for it again. */
  handOver(): void {
    if (!this.isClosed)
      this.isKeptWaiting = this.phase === 'waiting' && this.options.ownerId !== null;
    if (!this.isClosed) this.close(refusal('server_stopping'), CloseCode.SERVER_SHUTDOWN);
  }

  /** Stops all timers. Nobody forfeits: a room's closing is not their leaving. */
  stop(): void {
    this.isClosed = true;
    for (const cleanup of this.cleanups) cleanup();
    this.idleTimer.clear();
    this.spectators.close();
    this.restartWait?.stop();
    this.live?.discard();
    for (const seat of this.seating.players) this.clear(seat);
  }

  // Seats

  seatOf(client: Peer): PlayerSeat {
    const seat = this.seating.ofClient(client);
    if (!seat) throw new Refused('not_seated');
    return seat;
  }

  refuseWhenFull(): void {
    if (this.running) throw new Refused('match_running');
    if (this.seating.count >= this.plan.maxPlayers) throw new Refused('room_full');
  }

  /** Makes a change that only holds between matches, and puts the finished one away. */
  rearrange(change: () => void): void {
    if (this.running) throw new Refused('match_running');
    this.idlePhase = 'waiting';
    this.seating.closeGaps();
    change();
    this.update();
  }

  /** Gives a seat up, which in a match is a loss. A connected player is told the reason. */
  vacate(seat: PlayerSeat, reason?: Refusal, isLost = false): void {
    if (seat.client && reason) dismiss(seat.client, reason);
    const isWaiting = this.phase === 'waiting';
    if (isWaiting && this.policy.absenceMs(0) === undefined) {
      this.hold(seat);
      return;
    }
    this.clear(seat);
    this.running?.resign(seat, isLost);
    if (isWaiting) {
      this.seating.closeGaps();
      this.policy.onSetback?.();
    }
    this.update();
    // Any other room that has had no match is kept a while, since its code may have been passed around.
    if (!isWaiting || this.plan.persistent) this.endIfEmpty();
  }

  /** The player goes of their own will, which costs nothing in a match that is frozen or can be adjourned. */
  private leave(seat: PlayerSeat, reason?: Refusal): void {
    if (this.isFrozen && this.running?.isPlaying(seat) && !reason) {
      this.hold(seat);
      return;
    }
    if (!this.restartWait?.canAdjourn) {
      this.vacate(seat, reason);
      return;
    }
    if (seat.client && reason) dismiss(seat.client, reason);
    seat.setClient(undefined);
    this.restartWait.adjourn();
  }

  /** Keeps a seat whose connection is gone. */
  hold(seat: PlayerSeat): void {
    seat.setClient(undefined);
    this.awaitPlayer(seat, HOLD_MS);
    const { running } = this;
    if (
      running?.isPlaying(seat) &&
      !running.match.pace.turnBased &&
      !this.restartWait &&
      !this.isFrozen
    )
      running.drops.begin(running.seats.indexOf(seat));
    if (this.restartWait?.adjourned) this.onAdjourn();
    else this.publish();
  }

  private awaitPlayer(seat: PlayerSeat, usualMs: number): void {
    const ms = this.phase === 'waiting' ? this.policy.absenceMs(usualMs) : usualMs;
    if (ms !== undefined && !this.restartWait && !this.isFrozen)
      seat.absence.set(ms, this.vacate.bind(this, seat, undefined, true));
  }

  private clear(seat: PlayerSeat): void {
    seat.setClient(undefined);
    seat.ready = false;
    seat.vacated = true;
    this.unregister(seat);
  }

  private unregister({ player: { id } }: PlayerSeat): void {
    this.parts.seatRegistry.forget(id, this.roomId, () => this.holders().includes(id));
  }

  private evict(eviction: Eviction): void {
    const { playerId, reason, newName, signIn } = eviction;
    for (const client of clientsOf(this, playerId, signIn)) dismiss(client, reason);
    this.chatLog.evict(eviction);
    if (eviction.seat === 'lost') this.controls.unname(playerId);
    const seat = this.seating.ofPlayer(playerId);
    if (!seat || (seat.client && !isOf(seat.client, playerId, signIn))) return;
    if (newName) seat.player = { ...seat.player, username: newName };
    if (eviction.seat === 'held') this.hold(seat);
    else this.vacate(seat);
  }

  // Matches

  beginMatch(): void {
    if (this.running || this.storing) throw new Refused('match_running');
    if (!this.parts.games.includes(this.parts.game)) {
      this.close(refusal('game_changed'));
      return;
    }
    this.refuseIfFrozen();
    this.readiness.checkLineup();
    const { plan, policy, seating } = this;
    const { code, lobbyId, ownerId, scheduled } = this.options;
    seating.closeGaps();
    const terms = {
      room: { code, lobbyId, ownerId, fixture: scheduled },
      plan,
      source: policy.source,
      unratedReason:
        unratedReasonOf(this, this.parts.game, true) ?? (seating.count === 1 ? 'alone' : undefined),
      startedAt: this.parts.clock.now(),
    };
    try {
      this.live = new LiveMatch(policy.nextMatchId(), terms, [...seating.seats], this, this.parts);
      this.live.begin('countdown');
    } catch (error) {
      this.onGameError(error);
    }
  }

  onMatchEnd(ending: Promise<Ending>): void {
    const { policy } = this;
    this.policy = policy.afterMatch?.() ?? policy;
    this.idlePhase = 'finished';
    this.restartWait?.stop();
    if (this.restartWait) this.onWaitOver();
    for (const seat of this.seating.players) seat.ready = false;
    this.storing = ending.then((how) => {
      this.storing = undefined;
      if (how === 'moved') this.handOver();
      else policy.onDecided?.(how === 'failed');
      this.update();
      this.endIfEmpty();
    });
    this.publish();
  }

  onGameError(error: unknown): void {
    const matchId = this.live?.id;
    this.parts.logger.error({ err: error, matchId }, 'A game threw, so its match ends unrated');
    this.announce('aborted', refusal('match_failed'));
    this.onMatchEnd(Promise.resolve('failed'));
  }

  onAdjourn(): void {
    for (const seat of this.seating.players) if (!seat.client) this.unregister(seat);
    this.publish();
  }

  onWaitOver(): void {
    this.restartWait = undefined;
    for (const seat of this.seating.players) if (!seat.client) this.awaitPlayer(seat, HOLD_MS);
  }

  private followFreeze(): void {
    if (this.isFrozen === this.parts.freezes.includesAny(this.plan.classes)) return;
    this.isFrozen = !this.isFrozen;
    for (const seat of this.seating.players) {
      seat.absence.clear();
      if (!seat.client) this.awaitPlayer(seat, HOLD_MS);
    }
    if (this.isFrozen) this.running?.pause();
    this.resumeIfFree();
    this.update();
  }

  resumeIfFree(): void {
    this.guard.reset();
    if (!this.isFrozen && !this.restartWait && !this.running?.drops.isPausing)
      this.running?.resume();
  }

  private refuseIfFrozen(): void {
    if (this.isFrozen) throw new Refused('class_frozen');
  }

  /** Takes up a match where its journal left it. */
  private restore(rebuilt: Rebuilt): void {
    const { seating, parts } = this;
    seating.restore(rebuilt);
    const { claim, opening } = rebuilt;
    this.live = new LiveMatch(claim.id, opening, [...seating.seats], this, parts, rebuilt);
    this.restartWait = new RestartWait(this.live, this, this.policy.mayAdjourn, parts.clock);
    this.live.begin('paused');
  }

  private runningMatch(): LiveMatch {
    if (!this.running) throw new Refused('not_playing');
    return this.running;
  }

  private matchWithId(matchId: string): LiveMatch {
    if (this.live?.id !== matchId) throw new Refused('match_not_live');
    return this.live;
  }

  /** Shows a change, and starts the match if that was all that it waited for. */
  update(): void {
    this.publish();
    this.restartWait?.review();
    if (!this.running && !this.storing && !this.isFrozen) this.readiness.startIfReady();
  }

  /** With no person here or awaited, a match is abandoned and the room closes. */
  private endIfEmpty(): void {
    if (this.isClosed || this.seating.players.length > 0 || !this.spectators.isEmpty) return;
    if (this.running) this.running.abandon();
    else this.close();
  }

  // What everyone sees

  /** @param begun the match, when that is new */
  publish(begun?: LiveMatch): void {
    if (this.isClosed) return;
    this.seating.fillTeams(this.plan.teams);
    const facts = (this.facts = factsOf(this, this.parts.game, this.facts));
    this.sync.publish(facts, begun);
    this.live?.showToBots();
    this.chatLog.releaseIfOver();
    this.listing.update(
      facts,
      this.seating.count,
      this.controls.audience,
      this.seating.players.length === 0 && !this.running && !this.policy.host(),
    );
    this.controls.showSpectators();
    this.restartIdleTimer();
  }

  private sendState(client: Client): void {
    if (this.serializer) client.raw(this.serializer.getFullState(client));
  }

  private restartIdleTimer(): void {
    this.idleTimer.clear();
    if (this.isClosed || this.running || this.storing || this.isFrozen) return;
    // A persistent room was started for someone who may be refused, and is only a row while it is empty.
    const isUnused =
      this.plan.persistent && this.clients.length + this.seating.players.length === 0;
    if (isUnused) this.idleTimer.set(RESERVATION_MS, this.endIfEmpty.bind(this));
    else
      this.idleTimer.set(IDLE_MS, () => {
        this.close(refusal('room_idle', { minutes: IDLE_MINUTES }));
      });
  }
}

/**
 * @param checkEvery how many ticks pass between two checksums
 * @returns what registers a game's room with Colyseus, unless its id has one
 */
export function gameRoomDefiner(
  parts: Omit<Parts, 'game'>,
  checkEvery: number,
): (game: InstalledGame) => void {
  const [layouts, defined] = [new Map<InstalledGame, StateLayout>(), new Set<string>()];
  function layoutOf(game: InstalledGame): StateLayout {
    const layout = layouts.get(game) ?? new StateLayout(game.handler.rules, checkEvery);
    layouts.set(game, layout);
    return layout;
  }
  return (game) => {
    if (defined.has(game.manifest.id)) return;
    defined.add(game.manifest.id);
    class RoomOfGame extends GameRoom {
      constructor() {
        super({ ...parts, game }, layoutOf);
      }
    }
    matchMaker.defineRoomType(game.manifest.id, RoomOfGame).enableRealtimeListing();
  };
}
