import type { Refusal } from '#shared/kit/rules';
import { refusal } from '#shared/protocol/errors';
import type { RoomMessages } from '#shared/protocol/messages';
import type { Reservation, Role } from '#shared/protocol/rooms';
import { backOffMs, MAX_SEATED_DELAY_MS, type Retry } from './back-off.ts';
import { failedWith, Failure, refusalOf } from './failure.ts';
import { PING_TIMEOUT_MS } from './heartbeat.ts';
import { isOutage } from './outage.ts';
import { reserveByCode } from './room-calls.ts';
import type { Server } from './server.ts';
import type { Socket } from './socket.ts';

/** The server holds a seat for a minute from when it notices the drop, which may be late. */
const SEAT_HELD_MS = 60_000 + PING_TIMEOUT_MS;
/** Like an outage, these say nothing of the room, so a later try may do better. */
const PASSING = ['internal_error', 'too_fast', 'address_too_fast', 'too_many_sockets'];

/** The place that a dropped connection had. */
export interface LostPlace {
  /** A room that is rebuilt after a server's fault keeps this, but not its id. */
  code: string;
  role: Role;
  /** For a match that is coming or running. */
  seated: boolean;
}

interface Listener {
  waiting(retry: Retry): void;
  returned(socket: Socket<RoomMessages>, reservation: Reservation): void;
  refused(reason: Refusal): void;
}

/** Tries to get back into a room, until it is in, is refused for good, or is stopped. */
export class Reconnector {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private state: 'trying' | 'opening' | 'stopped' = 'trying';

  constructor(
    private readonly server: Server,
    private readonly place: LostPlace,
    private readonly listener: Listener,
  ) {
    this.schedule(0, 0);
  }

  stop(): void {
    this.state = 'stopped';
    clearTimeout(this.timer);
  }

  /** Tries keep to their times even while an earlier request hangs. */
  private schedule(tries: number, waitedMs: number): void {
    const seatHeld = this.place.seated && waitedMs < SEAT_HELD_MS;
    const waitMs = backOffMs(tries, seatHeld ? MAX_SEATED_DELAY_MS : undefined);
    this.listener.waiting({ attempt: tries + 1, waitMs, seatHeld });
    this.timer = setTimeout(() => {
      this.schedule(tries + 1, waitedMs + waitMs);
      this.attempt().catch((error: unknown) => {
        const reason = refusalOf(error);
        if (this.state !== 'trying' || isOutage(reason) || PASSING.includes(reason.code)) return;
        this.stop();
        this.listener.refused(reason);
      });
    }, waitMs);
  }

  private async attempt(): Promise<void> {
    const reservation = await this.reserve();
    if (this.state !== 'trying') return;
    this.state = 'opening';
    try {
      const socket = await this.server.open<RoomMessages>(reservation);
      if (this.stopped()) {
        socket.leave();
        return;
      }
      this.stop();
      this.listener.returned(socket, reservation);
    } finally {
      if (!this.stopped()) this.state = 'trying';
    }
  }

  private stopped(): boolean {
    return this.state === 'stopped';
  }

  private async reserve(): Promise<Reservation> {
    const { api } = this.server;
    const { code, role, seated } = this.place;
    if (seated) {
      try {
        const held = await api.rejoin();
        if (held.code === code) return held.reservation;
        throw new Failure(refusal('seat_moved'));
      } catch (error) {
        // The match may have ended meanwhile, and then only the code leads to its room.
        if (!failedWith(error, 'no_seat')) throw error;
      }
    }
    return reserveByCode(api, code, role);
  }
}
