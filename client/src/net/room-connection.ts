import type { GameMode } from '#shared/bridge/unified-game-state';
import type { Refusal } from '#shared/kit/rules';
import type { MatchResult } from '#shared/protocol/matches';
import type { ClientMessages, RoomMessages } from '#shared/protocol/messages';
import type { RoomView } from '#shared/protocol/room-state';
import type { Reservation, Role } from '#shared/protocol/rooms';
import { SocketChat } from '../chat/socket-chat.ts';
import type {
  Action,
  MatchContent,
  MatchFeed,
  TickedEvent,
  Unsubscribe,
} from '../play/match-feed.ts';
import { isRunning } from '../play/match-state.ts';
import { clientRefusal } from './failure.ts';
import { Listeners } from './listeners.ts';
import type { Retry } from './back-off.ts';
import { isOutage, retryDuringOutage } from './outage.ts';
import { Reconnector } from './reconnector.ts';
import type { Server } from './server.ts';
import type { Socket } from './socket.ts';

/** Long enough for the room's rate limit to allow another message. */
const RESEND_LOADOUT_MS = 250;

/** How a match ended. */
export type Outcome =
  { kind: 'result'; result: MatchResult } | { kind: 'aborted'; refusal: Refusal };

/** Why the connection ended for good. */
export type Ending =
  { kind: 'closed'; refusal: Refusal } | { kind: 'requeue'; reservation: Reservation };

/** A player's or a spectator's connection to a game room. It reconnects when its socket drops. */
export class RoomConnection implements MatchFeed {
  readonly gameId: string;
  readonly role: Role;
  readonly mode: GameMode;
  readonly chat = new SocketChat();
  lastSeq = 0;
  roomId = '';
  readonly #server: Server;
  readonly #rooms = new Listeners<RoomView>();
  readonly #events = new Listeners<TickedEvent>();
  readonly #contents = new Listeners<MatchContent>();
  readonly #refusals = new Listeners<Refusal>();
  readonly #retries = new Listeners<Retry | undefined>();
  readonly #stalls = new Listeners<boolean>();
  readonly #outcomes = new Listeners<Outcome>();
  readonly #endings = new Listeners<Ending>();
  readonly #spectatorLists = new Listeners<string[]>();
  #spectators: string[] = [];
  readonly #leaving = new AbortController();
  #socket: Socket<RoomMessages> | undefined;
  #reconnector: Reconnector | undefined;
  #retry: Retry | undefined;
  #room: RoomView | undefined;
  #content: MatchContent | undefined;
  /** The last `loadout` message, which is sent again after a reconnection. */
  #loadoutMessage: ClientMessages['loadout'] | undefined;
  #resendTimer: ReturnType<typeof setTimeout> | undefined;
  #outcome: Outcome | undefined;
  /** The match that was seen running, until its outcome is known. */
  #awaitedMatchId: string | undefined;
  /** The match that the player has resigned from, until the server shows that it knows. */
  #resigningFrom: string | undefined;
  #ending: Ending | undefined;
  #over = false;

  constructor(server: Server, socket: Socket<RoomMessages>, reservation: Reservation, role: Role) {
    this.#server = server;
    // A game's room type is named after the game.
    this.gameId = reservation.name;
    this.role = role;
    this.mode = role === 'player' ? 'online' : 'spectating';
    this.#attach(socket, reservation);
  }

  /** Empty until the first state has come. */
  get code(): string {
    return this.#room?.code ?? '';
  }

  onRoom(listener: (room: RoomView) => void): Unsubscribe {
    return this.#rooms.add(listener, this.#room);
  }

  onEvent(listener: (event: TickedEvent) => void): Unsubscribe {
    return this.#events.add(listener);
  }

  onContent(listener: (content: MatchContent) => void): Unsubscribe {
    return this.#contents.add(listener, this.#content);
  }

  /** Only a host hears who is watching. */
  onSpectators(listener: (names: string[]) => void): Unsubscribe {
    return this.#spectatorLists.add(listener, this.#spectators);
  }

  onRefusal(listener: (refusal: Refusal) => void): Unsubscribe {
    return this.#refusals.add(listener);
  }

  onRetry(listener: (retry: Retry | undefined) => void): Unsubscribe {
    return this.#retries.add(listener, this.#retry);
  }

  onStall(listener: (isStalled: boolean) => void): Unsubscribe {
    return this.#stalls.add(listener);
  }

  /** Hears how each match ended, the last one too when no other has begun. */
  onOutcome(listener: (outcome: Outcome) => void): Unsubscribe {
    return this.#outcomes.add(listener, this.#outcome);
  }

  /** Called once, at once if the connection has already ended. `leave` does not call it. */
  onEnding(listener: (ending: Ending) => void): Unsubscribe {
    return this.#endings.add(listener, this.#ending);
  }

  roundTripMs(): number | undefined {
    return this.#socket?.roundTripMs();
  }

  /** A message sent while the connection is down is dropped: it would be stale on arrival. */
  tell<Type extends keyof ClientMessages>(type: Type, payload: ClientMessages[Type]): void {
    this.#socket?.send(type, payload);
  }

  send(action: Action): void {
    this.lastSeq = action.seq ?? this.lastSeq;
    this.tell('action', action);
  }

  /** Says what to bring to the next match; with nothing, the game's default. */
  bring(loadout: unknown): void {
    this.#loadoutMessage = loadout === undefined ? {} : { loadout };
    this.#tellLoadout();
  }

  resync(): void {
    this.tell('resync', undefined);
  }

  /** It is said again over a new socket. */
  resign(): void {
    this.#resigningFrom = this.#room?.matchId;
    this.tell('resign', undefined);
  }

  /** Gives the place up, which for a player loses a match that is under way. */
  leave(): void {
    this.#over = true;
    this.#leaving.abort();
    clearTimeout(this.#resendTimer);
    this.#reconnector?.stop();
    this.#socket?.leave();
  }

  #tellLoadout(): void {
    if (this.#loadoutMessage && this.#room && !isRunning(this.#room))
      this.tell('loadout', this.#loadoutMessage);
  }

  /** The dropped message may have been the loadout, and the seat would keep an earlier one. */
  #resendLoadout(): void {
    clearTimeout(this.#resendTimer);
    this.#resendTimer = setTimeout(() => {
      this.#tellLoadout();
    }, RESEND_LOADOUT_MS);
  }

  #attach(socket: Socket<RoomMessages>, { roomId }: Reservation): void {
    const stalled = this.#socket;
    this.#socket = socket;
    this.chat.attach(socket);
    if (stalled) {
      // Its place has gone to the new one. What was predicted over it is dropped, as after any break.
      stalled.leave();
      this.#setRetry({ attempt: 1, waitMs: 0, seatHeld: true });
    }
    const isCurrent = (): boolean => this.#socket === socket;
    let first = true;
    socket.onState((room) => {
      if (!isCurrent()) return;
      this.roomId = roomId;
      if (first) this.#catchUp(room);
      this.#setRoom(room);
      if (first) {
        this.#setRetry(undefined);
        this.#tellLoadout();
        this.#stalls.emit(false);
        if (isRunning(room) && room.matchId === this.#resigningFrom) this.resign();
      }
      first = false;
    });
    socket.on('event', (event) => {
      if (isCurrent()) this.#events.emit(event);
    });
    this.#spectatorLists.emit((this.#spectators = []));
    socket.on('spectators', (names) => this.#spectatorLists.emit((this.#spectators = names)));
    socket.on('content', (content) => {
      this.#content = content;
      this.#contents.emit(content);
    });
    socket.on('refused', (refusal) => {
      if (refusal.code === 'too_fast') this.#resendLoadout();
      if (refusal.code === 'class_frozen') this.#resigningFrom = undefined;
      this.#refusals.emit(refusal);
    });
    socket.on('result', (result) => {
      this.#setOutcome({ kind: 'result', result });
    });
    socket.on('aborted', (refusal) => {
      this.#setOutcome({ kind: 'aborted', refusal });
    });
    socket.on('requeue', ({ reservation }) => {
      this.#end({ kind: 'requeue', reservation });
    });
    socket.on('closed', (refusal) => {
      if (!isCurrent() || this.#reconnector?.isOpening) return;
      // After these the seat is still there, and the socket comes back for it.
      if (!isOutage(refusal) && refusal.code !== 'renamed') this.#end({ kind: 'closed', refusal });
    });
    socket.onClose(() => {
      if (!isCurrent()) return;
      this.#socket = undefined;
      this.#stalls.emit(false);
      if (this.#reconnector?.isOpening) this.#setRetry({ attempt: 1, waitMs: 0, seatHeld: true });
      else if (!this.#over) this.#reconnect();
    });
    // A new socket is tried for beside a stalled one, and whichever works first is kept.
    socket.onStall((isStalled) => {
      if (!isCurrent() || this.#over) return;
      this.#stalls.emit(isStalled);
      if (this.#reconnector?.isOpening) return;
      if (isStalled) this.#reconnect();
      else this.#reconnector?.stop();
    });
  }

  #setRoom(room: RoomView): void {
    this.#room = room;
    if (isRunning(room)) {
      this.#awaitedMatchId = room.matchId;
      this.#outcome = undefined;
    }
    this.#rooms.emit(room);
  }

  /** A result is announced once, so one from before this socket has to be fetched. */
  #catchUp(room: RoomView): void {
    if (isRunning(room)) return;
    if (room.phase === 'finished' && !this.#outcome) this.#awaitedMatchId = room.matchId;
    void this.#fetchResult();
  }

  async #fetchResult(): Promise<void> {
    const id = this.#awaitedMatchId;
    if (id === undefined) return;
    // There is none while it is still being stored, and then it is announced.
    const ask = (): Promise<MatchResult> => this.#server.api.matchResult(id);
    const result = await retryDuringOutage(ask, this.#leaving.signal).catch(() => undefined);
    if (result && this.#awaitedMatchId === id) this.#setOutcome({ kind: 'result', result });
  }

  #reconnect(): void {
    this.#reconnector?.stop();
    if (!this.#room) {
      this.#end({ kind: 'closed', refusal: clientRefusal('connection_lost') });
      return;
    }
    const { code, phase } = this.#room;
    // A match whose result never reached the database may be rebuilt from before its end.
    const outcome = this.#outcome;
    const stored = outcome && !(outcome.kind === 'result' && outcome.result.pending);
    const seatHeld = this.role === 'player' && !(phase === 'finished' && stored);
    this.#reconnector = new Reconnector(
      this.#server,
      { code, role: this.role, seatHeld },
      {
        waiting: (retry) => {
          if (!this.#socket) this.#setRetry(retry);
        },
        returned: this.#attach.bind(this),
        refused: (refusal) => {
          if (this.#socket) return;
          void this.#fetchResult().then(() => {
            this.#end({ kind: 'closed', refusal });
          });
        },
      },
    );
  }

  #setRetry(retry: Retry | undefined): void {
    this.#retry = retry;
    this.#retries.emit(retry);
  }

  #setOutcome(outcome: Outcome): void {
    if (this.#over) return;
    this.#awaitedMatchId = undefined;
    this.#outcome = outcome;
    this.#outcomes.emit(outcome);
  }

  #end(ending: Ending): void {
    if (this.#over) return;
    this.#over = true;
    this.#ending = ending;
    this.#endings.emit(ending);
  }
}
