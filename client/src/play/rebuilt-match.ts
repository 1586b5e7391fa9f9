import type { RoomView } from '#shared/protocol/room-state';

/**
 * For a room on a server, unless a teacher has paused it: the players that a rebuilt match still
 * waits for, none during its countdown, and undefined at any other time.
 */
export function awaitedAfterRestart({
  phase,
  tick,
  seats,
  frozen,
}: RoomView): string[] | undefined {
  if (frozen) return undefined;
  if (phase === 'countdown' && tick > 0) return [];
  if (phase !== 'paused') return undefined;
  return seats
    .filter(({ bot, connected, forfeited }) => !bot && !connected && !forfeited)
    .map(({ username }) => username);
}

/**
 * Whether what was drawn, predicted and logged so far must be forgotten now that the match is in
 * another room. A turn-based match that has lost no move keeps its table and its log.
 */
export function startsAfresh(shown: RoomView, rebuilt: RoomView, turnBased: boolean): boolean {
  return !turnBased || shown.checksum !== rebuilt.checksum;
}
