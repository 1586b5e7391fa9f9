import type { MatchResult } from '#shared/protocol/matches';
import { gameOfReplay, parseReplay } from '#shared/replay/parse-replay';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { TestPlayer } from '#server/testing/test-player';

export interface StoredMatch {
  id: string;
  seedHash?: string;
  result?: MatchResult;
  inputs: number;
  /** How many times someone came into it while it ran. */
  joins?: number;
  /** Why its record does not verify. */
  fault?: string;
}

/** Checks a replay as `arcadehub verify` does. */
function examine(id: string, data: unknown, games: readonly InstalledGame[]): StoredMatch {
  let found: StoredMatch = { id, inputs: 0 };
  try {
    const { manifest, handler } = findGame(games, gameOfReplay(data));
    const replay = finish(parseReplay(data, { rules: handler.rules, metadata: manifest.metadata }));
    const { seedHash, result, commands } = replay;
    found = {
      id,
      seedHash,
      result,
      inputs: commands.filter(({ type }) => type === 'input').length,
      joins: commands.filter(({ type }) => type === 'join').length,
    };
    finish(verifyReplay(replay, handler.rules));
    return found;
  } catch (error) {
    return { ...found, fault: String(error) };
  }
}

export async function fetchStored(
  id: string,
  viewer: TestPlayer,
  games: readonly InstalledGame[],
): Promise<StoredMatch> {
  const { status, body } = await viewer.call('GET', `/api/matches/${id}/replay`);
  if (status === 200) return examine(id, body, games);
  return { id, inputs: 0, fault: `its replay was refused with ${status}` };
}
