import { matchMaker, type Client, type IRoomCache } from '@colyseus/core';
import * as z from 'zod';
import { roleShape, type Reservation, type Role } from '#shared/protocol/rooms';
import { reachedBy } from '../http/public-address.ts';
import type { Identity } from '#server/people/players/auth-service';
import { reaching } from './call-room.ts';

const ticketShape = z.object({ id: z.string(), username: z.string(), as: roleShape });
/** The transport notes each socket's `Host` header on it. */
const socketShape = z.object({ host: z.string().optional() });

/** A reservation that only the server can make, and that tells the room who is coming. */
export async function reserve(
  room: IRoomCache,
  { id, username }: Identity,
  as: Role = 'player',
): Promise<Reservation> {
  const reservation = await reaching(room.roomId, () =>
    matchMaker.reserveSeatFor(room, {}, { id, username, as }),
  );
  return { ...reservation, processId: room.processId };
}

/** Who a client's reservation was made for, and as what. */
export function identityOf(client: Client): Identity & { as: Role } {
  return ticketShape.parse(client.auth);
}

/** A reservation as it is sent over this client's socket. */
export function addressedTo(client: Client, reservation: Reservation): Reservation {
  return reachedBy(socketShape.parse(client.ref).host, reservation);
}
