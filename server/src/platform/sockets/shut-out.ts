import type { Room } from '@colyseus/core';
import type { Eviction } from '#server/people/players/eviction';
import { dismiss } from './dismiss.ts';
import { identityOf } from './reserve.ts';
import { voidReservations } from './room-internals.ts';

/** Closes a player's sockets in a room, and voids their reservations and reconnection tokens for it. */
export function shutOut(room: Room, { playerId, reason }: Eviction): void {
  voidReservations(room, playerId);
  for (const client of room.clients.filter((one) => identityOf(one).id === playerId))
    dismiss(client, reason);
}
