import { matchMaker, type IRoomCache, type Room } from '@colyseus/core';

/** A running room's entry in Colyseus's register. */
export async function listingOf(
  roomId: string | null | undefined,
): Promise<IRoomCache | undefined> {
  return roomId ? (await matchMaker.findRoomsByIds([roomId])).get(roomId) : undefined;
}

/** The room itself, if it runs in this process. */
export function localRoom(roomId: string): Room | undefined {
  return matchMaker.getLocalRoomById(roomId);
}
