import { In } from 'typeorm';
import { LIMITS, lengthOf } from '#shared/protocol/limits';
import type { Queries } from '#server/platform/database/connection';
import { foldCase, nameKeys } from './name-keys.ts';
import { tidyName } from './names.ts';
import { PlayerEntity, type Player } from './player-entity.ts';

/** The player for each name as typed: in any case, but not by a look-alike. */
export async function findPlayers(
  queries: Queries,
  typed: readonly string[],
): Promise<(Player | undefined)[]> {
  const names = typed.map(tidyName);
  // PostgreSQL fails on a NUL, even in a comparison.
  const possible = names.filter(
    (name) => lengthOf(name) <= LIMITS.usernameMax && !name.includes('\0'),
  );
  const caseKey = In(possible.map((name) => nameKeys(name).caseKey));
  const players = await queries.findBy(PlayerEntity, { caseKey });
  const byName = new Map(players.map((player) => [foldCase(player.username), player]));
  return names.map((name) => byName.get(foldCase(name)));
}
