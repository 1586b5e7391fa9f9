import { setTimeout as pause } from 'node:timers/promises';
import { Client, type Room } from '@colyseus/sdk';
import type { RoomView } from '#shared/protocol/room-state';
import type { Reservation } from '#shared/protocol/rooms';
import { SECOND } from '#server/platform/time/clock';

const CONNECT_MS = 4 * SECOND;
/** A frozen server closes nothing, so it is known only by its silence. */
const MAX_UNANSWERED_PINGS = 3;

type Socket = Room<unknown, { toJSON(): Partial<RoomView> }>;

/** A socket of the stock SDK, which gives up on a silent server. */
export class Line {
  open = true;
  private readonly latest = new Map<string | number, unknown>();
  private readonly watch: NodeJS.Timeout;
  private unanswered = 0;

  private constructor(private readonly socket: Socket) {
    socket.reconnection.enabled = false;
    socket.onMessage('*', (type, payload: unknown) => this.latest.set(type, payload));
    socket.onLeave(() => (this.open = false));
    socket.onError(() => undefined);
    this.watch = setInterval(() => {
      if (this.unanswered++ >= MAX_UNANSWERED_PINGS) this.hangUp();
      else socket.ping(() => (this.unanswered = 0));
    }, SECOND).unref();
  }

  /** @returns undefined when the room cannot be reached */
  static async to(url: string, reservation: Reservation): Promise<Line | undefined> {
    const opening = new Client(url)
      .consumeSeatReservation<Socket['state']>(reservation)
      .then((socket) => new Line(socket))
      .catch(() => undefined);
    const line = await Promise.race([opening, pause(CONNECT_MS, undefined, { ref: false })]);
    if (!line) void opening.then((late) => late?.hangUp());
    return line;
  }

  /** Empty until the first state has come. */
  get view(): Partial<RoomView> {
    return this.socket.state.toJSON();
  }

  /** The last message of this type. */
  heard(type: string): unknown {
    return this.latest.get(type);
  }

  send(type: string, payload?: unknown): void {
    if (this.open) this.socket.send(type, payload);
  }

  /** On purpose, which gives the place up. */
  async leave(): Promise<void> {
    if (this.open) await Promise.race([this.socket.leave(), pause(SECOND)]);
    this.hangUp();
  }

  /** Like a lost connection, which keeps the place. */
  hangUp(): void {
    this.open = false;
    clearInterval(this.watch);
    void this.socket.leave(false);
  }
}
