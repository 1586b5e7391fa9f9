import {
  matchMaker,
  type AuthContext,
  type Client,
  type IRoomCache,
  type Room,
} from '@colyseus/core';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { roleShape, type Reservation, type Role } from '#shared/protocol/rooms';
import type { Identity } from '../http/route.ts';
import { reachedBy } from '../settings/public-address.ts';
import { SECOND } from '../time/clock.ts';
import { reaching } from './call-room.ts';

/** How long Colyseus keeps a reservation that is not used. */
export const RESERVATION_MS = 15 * SECOND;

/** What a reservation tells its room, and the client's `auth` from then on. */
const ticketShape = z.object({
  id: z.string(),
  username: z.string(),
  signIn: z.string().nullish(),
  as: roleShape,
  /** The player's latest revocation when it was made. */
  revocation: z.string().nullish(),
  /** The socket's `Host` header, once it has come. */
  host: z.string().nullish(),
});

type Ticket = z.infer<typeof ticketShape>;

/** A socket, or what stands in for one in a bot's seat. */
export type Peer = Pick<Client, 'auth' | 'send' | 'leave'>;

/** Who a client's reservation was made for, and as what. */
export function identityOf(client: Peer): Ticket {
  return ticketShape.parse(client.auth);
}

/** Whether this is a socket of that player, and of that sign-in if one is given. */
export function isOf(client: Peer, playerId: string, signIn?: string): boolean {
  const ticket = identityOf(client);
  return ticket.id === playerId && (signIn === undefined || ticket.signIn === signIn);
}

export function clientsOf({ clients }: Room, playerId: string, signIn?: string): Client[] {
  return clients.filter((client) => isOf(client, playerId, signIn));
}

/** A reservation as it is sent over this client's socket. */
export function addressedTo(client: Peer, reservation: Reservation): Reservation {
  return reachedBy(identityOf(client).host ?? undefined, reservation);
}

/** Makes the seat reservations, which no client can, and checks them when their sockets come. */
export class Reservations {
  private readonly revocations = new Map<string, { id: string; at: number }>();
  private readonly socketCounts = new Map<string, number>();

  /** @param options reach the room's `onJoin` */
  async reserve(
    room: IRoomCache,
    { id, username, signIn }: Identity,
    as: Role = 'player',
    options: object = {},
  ): Promise<Reservation> {
    const ticket: Ticket = { id, username, signIn, as, revocation: this.revocations.get(id)?.id };
    const made = await reaching(room.roomId, () =>
      matchMaker.reserveSeatFor(room, options, ticket),
    );
    return { ...made, processId: room.processId };
  }

  /** Voids a player's unused reservations. Every process must be told, with the same id. */
  revoke(playerId: string, id: string): void {
    this.revocations.set(playerId, { id, at: performance.now() });
    setTimeout(() => {
      if (this.revocations.get(playerId)?.id === id) this.revocations.delete(playerId);
    }, 3 * RESERVATION_MS).unref();
  }

  refuseIfRevoked({ id, revocation }: Ticket): void {
    const latest = this.revocations.get(id);
    // An older one is known here, but may be forgotten where the reservation was made.
    const inForce = latest && performance.now() - latest.at < 2 * RESERVATION_MS;
    if (inForce && latest.id !== revocation) throw new Error('seat reservation expired.');
  }

  admit(client: Client, context: AuthContext): Ticket {
    const ticket = identityOf(client);
    const { id } = ticket;
    this.refuseIfRevoked(ticket);
    if ((this.socketCounts.get(id) ?? 0) >= LIMITS.socketsPerPlayer) {
      throw new Refused('too_many_sockets', { limit: LIMITS.socketsPerPlayer });
    }
    this.count(id, 1);
    client.ref.once('close', this.count.bind(this, id, -1));
    return { ...ticket, host: context.headers.get('host') };
  }

  private count(playerId: string, change: number): void {
    const count = (this.socketCounts.get(playerId) ?? 0) + change;
    if (count > 0) this.socketCounts.set(playerId, count);
    else this.socketCounts.delete(playerId);
  }
}
