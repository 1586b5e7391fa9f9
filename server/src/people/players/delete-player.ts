import type { Queries } from '#server/platform/database/connection';
import { DocumentEntity } from '#server/records/documents/document-entity';
import { DELETED_NAME, MatchPlayerEntity } from '#server/records/matches/match-entities';
import { retire } from '#server/records/ratings/retire';
import { FailureEntity, hashName } from './failure-entity.ts';
import { lockPlayers } from './lock-players.ts';
import { PlayerEntity } from './player-entity.ts';

/** Forgets a player. Their seats stay in their opponents' history, under no name. */
export async function deletePlayer(queries: Queries, playerId: string): Promise<void> {
  const [player] = await lockPlayers(queries, [playerId]);
  if (!player) return;
  await queries.update(MatchPlayerEntity, { playerId }, { playerId: null, username: DELETED_NAME });
  await queries.delete(FailureEntity, { nameHash: hashName(player.username) });
  await queries.delete(DocumentEntity, { owner: playerId });
  await retire(queries, player);
  await queries.delete(PlayerEntity, playerId);
}
