import { matchMaker } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import { localRoom } from './listing-of.ts';

/** A room in another process that does not answer is most likely on its way to a third. */
export async function reaching<Answer>(
  roomId: string,
  call: () => Promise<Answer>,
): Promise<Answer> {
  const isHere = localRoom(roomId) !== undefined;
  try {
    return await call();
  } catch (error) {
    if (isHere) throw error;
    throw new Refused('room_unavailable');
  }
}

/** Calls a room's method, in whichever process it runs. What goes in and out is plain JSON. */
export function callRoom<Calls, Name extends keyof Calls = keyof Calls>(
  roomId: string,
  method: Name,
  given: unknown[],
): ReturnType<typeof matchMaker.remoteRoomCall<Calls, Name>> {
  return reaching(roomId, () => matchMaker.remoteRoomCall<Calls, Name>(roomId, method, given));
}
