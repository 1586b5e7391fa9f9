import { Refused, type ErrorCode } from '#shared/protocol/errors';
import { blocksShape, friendsShape, type FriendLists } from '#shared/protocol/friends';
import { LIMITS } from '#shared/protocol/limits';
import type { LobbyMessages } from '#shared/protocol/messages';
import { insertNew, type Queries } from '#server/platform/database/connection';
import { route, type Route, type RouteLine } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { Topic } from '#server/platform/sockets/topic';
import type { Subject } from '#server/platform/subject';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import { lockPlayers, namedPlayer, namesOf } from '../players/find-players.ts';
import { BlockEntity, contactsOf, FriendshipEntity } from './contacts.ts';
import { knownPlayer, mayReach } from './reach.ts';
import type { Viewers } from './viewers.ts';

/** Messages for one player's lobby sockets, in any process. */
export type PlayerMessages = Topic<{
  playerId: string;
  type: keyof LobbyMessages;
  payload: object;
}>;

interface Parts extends Pick<Platform, 'clock' | 'database'> {
  playerMessages: PlayerMessages;
  viewers: Viewers;
}

type Pair = { playerId: string; otherId: string };

const both = ({ playerId, otherId }: Pair): Pair[] => [
  { playerId, otherId },
  { playerId: otherId, otherId: playerId },
];

async function named(queries: Queries, ids: string[]): Promise<{ username: string }[]> {
  const names = [...(await namesOf(queries, ids)).values()];
  return names.sort((one, other) => one.localeCompare(other)).map((username) => ({ username }));
}

async function friendsOf(queries: Queries, id: string): Promise<FriendLists> {
  const { given, received } = await contactsOf(queries, FriendshipEntity, id);
  const { given: blocks } = await contactsOf(queries, BlockEntity, id);
  // A blocked player's request stays with them, so that they cannot tell.
  const asking = [...received].filter((other) => !given.has(other) && !blocks.has(other));
  return {
    friends: await named(
      queries,
      [...given].filter((other) => received.has(other)),
    ),
    incoming: await named(queries, asking.slice(-LIMITS.friends)),
    outgoing: await named(
      queries,
      [...given].filter((other) => !received.has(other)),
    ),
  };
}

async function blocksOf(queries: Queries, id: string): Promise<{ blocks: { username: string }[] }> {
  return { blocks: await named(queries, [...(await contactsOf(queries, BlockEntity, id)).given]) };
}

async function add(
  queries: Queries,
  entity: typeof BlockEntity,
  pair: Pair,
  limit: number,
  code: ErrorCode,
): Promise<void> {
  await insertNew(queries, entity, [pair]);
  if ((await queries.countBy(entity, { playerId: pair.playerId })) > limit)
    throw new Refused(code, { limit });
}

async function befriend(queries: Queries, pair: Pair): Promise<void> {
  if (await queries.existsBy(BlockEntity, pair)) throw new Refused('player_blocked');
  await add(queries, FriendshipEntity, pair, LIMITS.friends, 'too_many_friends');
}

async function unfriend(queries: Queries, pair: Pair): Promise<void> {
  await queries.delete(FriendshipEntity, both(pair));
}

async function block(queries: Queries, pair: Pair): Promise<void> {
  await add(queries, BlockEntity, pair, LIMITS.blocks, 'too_many_blocks');
  if (await queries.existsBy(FriendshipEntity, pair)) await unfriend(queries, pair);
}

async function unblock(queries: Queries, pair: Pair): Promise<void> {
  await queries.delete(BlockEntity, pair);
}

function routes({ clock, database, playerMessages, viewers }: Parts): Route[] {
  const additions = RateLimiter.daily(clock, LIMITS.contactsPerDay);
  const change = (line: RouteLine, summary: string, work: typeof block): Route =>
    route(line, {
      summary,
      async handle({ player, param }) {
        const playerId = player.id;
        if (line.startsWith('PUT') && !additions.take(playerId))
          throw new Refused('contacts_today', { limit: LIMITS.contactsPerDay });
        const otherId = await database.transaction(async (queries) => {
          const { id } = await namedPlayer(queries, param('username'));
          // A block can be lifted after either has changed class.
          const isHeld =
            work === unblock && (await queries.existsBy(BlockEntity, { playerId, otherId: id }));
          if (!isHeld) await knownPlayer(queries, player, param('username'));
          if (id === playerId) throw new Refused('own_name');
          if ((await lockPlayers(queries, [playerId, id])).length < 2)
            throw new Refused('player_not_found');
          await work(queries, { playerId, otherId: id });
          return id;
        });
        await viewers.changed(playerId, otherId);
        // Of a block, on either side, the other player hears nothing.
        const tells = line.includes('friends') && mayReach(await viewers.read(playerId), otherId);
        for (const id of tells ? [playerId, otherId] : [playerId])
          playerMessages.publish({ playerId: id, type: 'contacts', payload: {} });
      },
    });
  return [
    route('GET /api/me/friends', {
      summary: 'Your friends, and the requests to and from you',
      answer: friendsShape,
      handle: ({ player }) => database.read((queries) => friendsOf(queries, player.id)),
    }),
    change('PUT /api/me/friends/:username', 'Ask to be friends, or accept', befriend),
    change('DELETE /api/me/friends/:username', 'Withdraw, decline or end a friendship', unfriend),
    route('GET /api/me/blocks', {
      summary: 'The players whom you have blocked',
      answer: blocksShape,
      handle: ({ player }) => database.read((queries) => blocksOf(queries, player.id)),
    }),
    change('PUT /api/me/blocks/:username', 'Block a player, who is not told', block),
    change('DELETE /api/me/blocks/:username', 'Lift a block', unblock),
  ];
}

export const socialSubject = {
  entities: [FriendshipEntity, BlockEntity],
  routes,
  exportPlayer: (database, id) =>
    database.read(async (queries) => ({
      ...(await friendsOf(queries, id)),
      ...(await blocksOf(queries, id)),
    })),
} satisfies Subject;
