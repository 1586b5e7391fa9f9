import { Refused } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/database';
import { isDuplicate } from '#server/platform/database/failures';
import { MatchPlayerEntity } from '#server/records/matches/match-entities';
import { FailureEntity, hashName } from './failure-entity.ts';
import { lockPlayers } from './lock-players.ts';
import { nameKeys } from './name-keys.ts';
import { checkName } from './names.ts';
import { PlayerEntity } from './player-entity.ts';

/** Renames a player, in their history too. A real name may be a listed word. @returns it, tidied */
export async function renamePlayer(
  database: Database,
  playerId: string,
  typed: string,
): Promise<string> {
  const username = checkName(typed);

  try {
    await database.transaction(async (queries) => {
      const [player] = await lockPlayers(queries, [playerId]);
      if (!player) throw new Refused('player_not_found');
      await queries.update(PlayerEntity, playerId, { username, ...nameKeys(username) });
      await queries.update(MatchPlayerEntity, { playerId }, { username });
      await queries.delete(FailureEntity, { nameHash: hashName(player.username) });
    });
  } catch (error) {
    throw isDuplicate(error) ? new Refused('name_taken') : error;
  }
  return username;
}
