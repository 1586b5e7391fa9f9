import { refusal, Refused } from '#shared/protocol/errors';
import { insertNew, type Database, type Queries } from '#server/platform/database/connection';
import { isDuplicate } from '#server/platform/database/failures';
import type { Subject } from '#server/platform/subject';
import type { Eviction, Evictions } from './eviction.ts';
import { botsOf, lockPlayers, refuseIfTaken } from './find-players.ts';
import { checkName, nameKeys } from './names.ts';
import { BotEntity, FormerNameEntity, PlayerEntity } from './player-entity.ts';
import { forgetFailures } from './sign-in-throttle.ts';

/** All that the subjects store about a player, but for the password's hash. */
export async function exportPlayer(
  subjects: readonly Subject[],
  database: Database,
  playerId: string,
): Promise<object> {
  const exported = { exportedAt: new Date().toISOString() };
  for (const subject of subjects)
    Object.assign(exported, await subject.exportPlayer?.(database, playerId));
  return exported;
}

export async function deletePlayer(
  subjects: readonly Subject[],
  queries: Queries,
  playerId: string,
): Promise<void> {
  const [player] = await lockPlayers(queries, [playerId]);
  if (!player) return;
  await forgetFailures(queries, player.username);
  for (const subject of subjects.toReversed()) await subject.erasePlayer?.(queries, playerId);
  await queries.delete(PlayerEntity, playerId);
}

/** The word list does not apply, since a real name may be on it. @returns the name, tidied */
async function renamePlayer(
  subjects: readonly Subject[],
  queries: Queries,
  playerId: string,
  typed: string,
): Promise<string> {
  const username = checkName(typed, await queries.existsBy(BotEntity, { playerId }));
  const [player] = await lockPlayers(queries, [playerId]);
  if (!player) throw new Refused('player_not_found');
  await forgetFailures(queries, player.username);
  await refuseIfTaken(queries, username, playerId);
  await insertNew(queries, FormerNameEntity, [
    { playerId, username: player.username, caseKey: player.caseKey },
  ]);
  await queries
    .update(PlayerEntity, playerId, { username, ...nameKeys(username) })
    .catch((error: unknown) => {
      throw isDuplicate(error) ? new Refused('name_taken') : error;
    });
  for (const subject of subjects) await subject.renamePlayer?.(queries, playerId, username);
  return username;
}

export interface RemovalParts {
  database: Database;
  evictions: Evictions;
  rooms: { disown(playerId: string): Promise<void> };
  subjects: readonly Subject[];
}

/** Disconnects a player, and deletes their account and their bots'. */
export async function removeAccount(parts: RemovalParts, playerId: string): Promise<void> {
  for (const subject of parts.subjects)
    await parts.database.read(async (queries) => subject.checkErasure?.(queries, playerId));
  for (const { id } of await parts.database.read((queries) => botsOf(queries, [playerId])))
    await removeAccount(parts, id);
  const eviction: Eviction = { playerId, reason: refusal('account_deleted'), seat: 'lost' };
  parts.evictions.publish(eviction);
  await parts.rooms.disown(playerId);
  await parts.database.transaction((queries) => deletePlayer(parts.subjects, queries, playerId));
  // Another tab may have got back in while the token still held.
  parts.evictions.publish(eviction);
}

/** Renames a player, on open screens too, and tells them. */
export async function renameAccount(
  parts: RemovalParts & { viewers: { changed(playerId: string): Promise<void> } },
  playerId: string,
  typed: string,
): Promise<void> {
  const username = await parts.database.transaction((queries) =>
    renamePlayer(parts.subjects, queries, playerId, typed),
  );
  await parts.viewers.changed(playerId);
  const reason = refusal('renamed', { username });
  parts.evictions.publish({ playerId, reason, seat: 'held', newName: username });
}
