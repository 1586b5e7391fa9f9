import { matchMaker, type IRoomCache } from '@colyseus/core';

/** A running room's entry in Colyseus's register. */
export async function listingOf(
  roomId: string | null | undefined,
): Promise<IRoomCache | undefined> {
  return roomId ? (await matchMaker.findRoomsByIds([roomId])).get(roomId) : undefined;
}
