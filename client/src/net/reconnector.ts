import type { Refusal } from '#shared/kit/rules';

import type { RoomMessages } from '#shared/protocol/messages';
import type { Reservation, Role } from '#shared/protocol/rooms';
import type { Api } from './api.ts';
import { backOffMs, MAX_SEATED_DELAY_MS, type Retry } from './back-off.ts';
import { clientRefusal, failedWith, Failure, refusalOf } from './failure.ts';
import { PING_TIMEOUT_MS } from './heartbeat.ts';
import { isOutage } from './outage.ts';
import { reserveByCode } from './room-calls.ts';
import type { Server } from './server.ts';
import type { Socket } from './socket.ts';

/** The server holds a seat for a minute from when it notices the drop, which may be late. */
const SEAT_HELD_MS = 60_000 + PING_TIMEOUT_MS;
/** Like an outage, these say nothing of the room, so a later try may do better. */
const TRANSIENT_CODES = ['internal_error', 'too_fast', 'address_too_fast', 'too_many_sockets'];

interface LostPlace {
  /** A room that is rebuilt after a server's fault keeps its code, but not its id. */
  code: string;
  role: Role;
  /** A match waits for this player, so the tries come more often. */
  seatHeld: boolean;
}

/**
 * A player comes back to a seat through `/api/me/rejoin`, and in no other way. Whoever holds no
 * seat, as a spectator or once the match is over, enters by the room's code as anyone does.
 */
async function reserveAgain(api: Api, { code, role }: LostPlace): Promise<Reservation> {
  if (role === 'player') {
    try {
      const held = await api.rejoin();
      if (held.code === code) return held.reservation;
      throw new Failure(clientRefusal('seat_moved'));
    } catch (error) {
      if (!failedWith(error, 'no_seat')) throw error;
    }
  }
  return reserveByCode(api, code, role);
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

  /** Whether a new socket is on its way, which will take the place of any other. */
  get isOpening(): boolean {
    return this.state === 'opening';
  }

  stop(): void {
    this.state = 'stopped';
    clearTimeout(this.timer);
  }

  /** Tries keep to their times even while an earlier request hangs. */
  private schedule(tries: number, waitedMs: number): void {
    const seatHeld = this.place.seatHeld && waitedMs < SEAT_HELD_MS;
    const waitMs = backOffMs(tries, seatHeld ? MAX_SEATED_DELAY_MS : undefined);
    this.listener.waiting({ attempt: tries + 1, waitMs, seatHeld });
    this.timer = setTimeout(() => {
      this.schedule(tries + 1, waitedMs + waitMs);
      this.attempt().catch((error: unknown) => {
        const reason = refusalOf(error);
        if (this.state !== 'trying' || isOutage(reason) || TRANSIENT_CODES.includes(reason.code))
          return;
        this.stop();
        this.listener.refused(reason);
      });
    }, waitMs);
  }

  private async attempt(): Promise<void> {
    const reservation = await reserveAgain(this.server.api, this.place);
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
}
