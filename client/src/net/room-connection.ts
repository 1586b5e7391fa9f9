import type { Refusal } from '#shared/kit/rules';
import type { MatchResult } from '#shared/protocol/matches';
import type { RoomMessages } from '#shared/protocol/messages';
import type { RoomView } from '#shared/protocol/room-state';
import type { Reservation } from '#shared/protocol/rooms';
import type { Action, MatchFeed, TickedEvent, Unsubscribe } from '../play/match-feed.ts';
import { clientRefusal } from './failure.ts';
import { Listeners } from './listeners.ts';
import type { Socket } from './socket.ts';

const PING_INTERVAL_MS = 2000;

/** How a stay in a room came to its end. */
export type Ending =
  | { kind: 'result'; result: MatchResult }
  | { kind: 'aborted'; refusal: Refusal }
  | { kind: 'disconnected'; refusal: Refusal }
  | { kind: 'requeue'; reservation: Reservation };

/** A seat in a game room. */
export class RoomConnection implements MatchFeed {
  readonly mode = 'online';
  readonly gameId: string;
  readonly #socket: Socket<RoomMessages>;
  readonly #rooms = new Listeners<RoomView>();
  readonly #events = new Listeners<TickedEvent>();
  readonly #endings = new Listeners<Ending>();
  readonly #pingTimer: ReturnType<typeof setInterval>;
  #room: RoomView | undefined;
  #ending: Ending | undefined;
  #roundTripMs: number | undefined;
  #left = false;

  constructor(gameId: string, socket: Socket<RoomMessages>) {
    this.gameId = gameId;
    this.#socket = socket;

    socket.onState((room) => {
      this.#room = room;
      this.#rooms.emit(room);
    });
    socket.on('event', (event) => {
      this.#events.emit(event);
    });
    // Inputs still on their way as a match ends are refused, which the player need not hear.
    socket.on('refused', () => undefined);
    socket.on('result', (result) => {
      this.#end({ kind: 'result', result });
    });
    socket.on('aborted', (refusal) => {
      this.#end({ kind: 'aborted', refusal });
    });
    socket.on('requeue', ({ reservation }) => {
      this.#end({ kind: 'requeue', reservation });
    });
    socket.on('closed', (refusal) => {
      this.#end({ kind: 'disconnected', refusal });
    });
    socket.onClose(() => {
      clearInterval(this.#pingTimer);
      this.#end({ kind: 'disconnected', refusal: clientRefusal('connection_lost') });
    });

    const ping = (): void => {
      socket.ping((roundTripMs) => {
        this.#roundTripMs = roundTripMs;
      });
    };
    this.#pingTimer = setInterval(ping, PING_INTERVAL_MS);
    ping();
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

  /** Hears the first ending alone, even one that has already come. Leaving is not an ending. */
  onEnding(listener: (ending: Ending) => void): Unsubscribe {
    return this.#endings.add(listener, this.#ending);
  }

  roundTripMs(): number | undefined {
    return this.#roundTripMs;
  }

  send(action: Action): void {
    this.#socket.send('action', action);
  }

  ready(): void {
    this.#socket.send('ready', true);
  }

  resign(): void {
    this.#socket.send('resign');
  }

  /** Gives the seat up, which loses a match that is under way. */
  leave(): void {
    this.#left = true;
    clearInterval(this.#pingTimer);
    this.#socket.leave();
  }

  #end(ending: Ending): void {
    if (this.#ending || this.#left) return;
    this.#ending = ending;
    this.#endings.emit(ending);
  }
}
