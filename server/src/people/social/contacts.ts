import type { Queries } from '#server/platform/database/connection';
import { idOf, table } from '#server/platform/database/table';

const PAIR = { playerId: idOf('players').primary(), otherId: idOf('players').primary() };

/** One player's consent. Two are friends when each has given it. */
export const FriendshipEntity = table('friendships', PAIR, [
  { name: 'friendships_by_other', columns: ['otherId'] },
]);

/** `playerId` has blocked `otherId`. */
export const BlockEntity = table('blocks', PAIR, [
  { name: 'blocks_by_other', columns: ['otherId'] },
]);

/** The ids of those whom a player has named in one of these tables, and of those who have named them. */
export async function contactsOf(
  queries: Queries,
  entity: typeof BlockEntity,
  id: string,
): Promise<{ given: Set<string>; received: Set<string> }> {
  const rows = await queries.findBy(entity, [{ playerId: id }, { otherId: id }]);
  return {
    given: new Set(rows.flatMap((row) => (row.playerId === id ? row.otherId : []))),
    received: new Set(rows.flatMap((row) => (row.otherId === id ? row.playerId : []))),
  };
}
