import { In, Not } from 'typeorm';
import { Refused } from '#shared/protocol/errors';
import { lengthOf, LIMITS } from '#shared/protocol/limits';
import { advisoryLock, rowLock, type Queries } from '#server/platform/database/connection';
import { foldCase, nameKeys, tidyName } from './names.ts';
import { BotEntity, PlayerEntity, type Player } from './player-entity.ts';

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

/** Locks in order of id, so that transactions with shared players take turns and never deadlock. */
export function lockPlayers(queries: Queries, ids: readonly string[]): Promise<Player[]> {
  return queries.find(PlayerEntity, {
    where: { id: In(ids) },
    order: { id: 'ASC' },
    lock: rowLock(queries),
  });
}

export async function namedPlayer(queries: Queries, typed: string): Promise<Player> {
  const [player] = await findPlayers(queries, [typed]);
  if (!player) throw new Refused('player_not_found');
  return player;
}

/** The caller, who may have been deleted since their token was read. */
export async function signedInPlayer(queries: Queries, id: string): Promise<Player> {
  const player = await queries.findOneBy(PlayerEntity, { id });
  if (!player) throw new Refused('unauthorized');
  return player;
}

/** Usernames by id. */
export async function namesOf(
  queries: Queries,
  ids: readonly (string | null)[],
): Promise<Map<string | null, string>> {
  const where = { id: In(ids.filter((id) => id !== null)) };
  const players = await queries.find(PlayerEntity, { select: { id: true, username: true }, where });
  return new Map(players.map(({ id, username }) => [id, username]));
}

/** By the id of each bot account among these: its owner's name. */
export async function ownersOf(
  queries: Queries,
  ids: readonly (string | null)[],
): Promise<Map<string | null, string | undefined>> {
  const bots = await queries.findBy(BotEntity, { playerId: In(ids.filter((id) => id !== null)) });
  const names =
    bots.length > 0
      ? await namesOf(
          queries,
          bots.map(({ ownerId }) => ownerId),
        )
      : undefined;
  return new Map(bots.map(({ playerId, ownerId }) => [playerId, names?.get(ownerId)]));
}

/** These players' bot accounts, oldest first. */
export async function botsOf(queries: Queries, ownerIds: readonly string[]): Promise<Player[]> {
  const bots = await queries.findBy(BotEntity, { ownerId: In(ownerIds) });
  const where = { id: In(bots.map(({ playerId }) => playerId)) };
  return bots.length > 0 ? queries.find(PlayerEntity, { where, order: { createdAt: 'ASC' } }) : [];
}

/** The unique indexes catch the other clashes, but stored names may differ only by punctuation. */
export async function refuseIfTaken(queries: Queries, name: string, ownId: string): Promise<void> {
  const { bareKey } = nameKeys(name);
  await advisoryLock(queries, `name ${bareKey}`);
  if (await queries.existsBy(PlayerEntity, { bareKey, id: Not(ownId) }))
    throw new Refused('name_taken');
}
