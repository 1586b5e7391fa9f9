import { matchMaker, type Client, type IRoomCache } from '@colyseus/core';
import * as z from 'zod';
import type { Reservation } from '#shared/protocol/rooms';
import type { Identity } from '../players/auth-service.ts';

const identityShape = z.object({ id: z.string(), username: z.string() });

/** A reservation that only the server can make, and that tells the room who is coming. */
export async function reserve(room: IRoomCache, { id, username }: Identity): Promise<Reservation> {
  const reservation = await matchMaker.reserveSeatFor(room, {}, { id, username });
  return { ...reservation, processId: room.processId };
}

/** Who a client's reservation was made for. */
export function identityOf(client: Client): Identity {
  return identityShape.parse(client.auth);
}
