import { matchMaker, type Client, type IRoomCache } from '@colyseus/core';
import * as z from 'zod';
import { roleShape, type Reservation, type Role } from '#shared/protocol/rooms';
import type { Identity } from '../players/auth-service.ts';
import { reaching } from './call-room.ts';

const ticketShape = z.object({ id: z.string(), username: z.string(), as: roleShape });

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
