import { checksum } from '../kit/checksum.ts';
import type { Replay } from '../protocol/matches.ts';

/**
 * A fingerprint of all that a replay says, whatever its layout. It shows the edits that playing
 * cannot, such as a changed name. It is no signature: whoever edits a file can work it out again.
 */
export function replayChecksum(replay: Omit<Replay, 'checksum'>): number {
  // Some editors write an accented letter as two characters.
  const players = replay.result.players.map((player) => ({
    ...player,
    username: player.username.normalize(),
  }));
  return checksum({ ...replay, result: { ...replay.result, players }, checksum: undefined });
}
