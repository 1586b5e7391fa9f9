import { adminPlayersShape, playerSearchShape } from '#shared/protocol/admin';
import type { Page } from '#shared/protocol/paging';
import { shownBan } from '#server/people/bans/ban-entity';
import type { Bans } from '#server/people/bans/bans';
import { nameKeys, tidyName } from '#server/people/players/names';
import { PlayerEntity, type Player } from '#server/people/players/player-entity';
import type { Queries } from '#server/platform/database/connection';
import type { Database } from '#server/platform/database/database';
import { route, type Route } from '#server/platform/http/route';

const LAST_CHARACTER = '\u{10FFFF}';

/** In any case, and by look-alike letters too, so that a name in disguise is found. */
async function startingWith(queries: Queries, typed: string, page: Page): Promise<Player[]> {
  // PostgreSQL fails on a NUL, even in a comparison.
  if (typed.includes('\0')) return [];
  const from = nameKeys(tidyName(typed)).caseKey;
  // Only in the order of bytes are all the keys with one start next to each other.
  const isPostgres = queries.dataSource.options.type === 'postgres';
  const key = isPostgres ? 'player.case_key COLLATE "C"' : 'player.case_key';
  return queries
    .createQueryBuilder(PlayerEntity, 'player')
    .where(`${key} >= :from AND ${key} < :to`, { from, to: from + LAST_CHARACTER })
    .orderBy(key)
    .offset(page.offset)
    .limit(page.limit)
    .getMany();
}

export function playerSearchRoute({ database, bans }: { database: Database; bans: Bans }): Route {
  return route({
    method: 'get',
    path: '/admin/players',
    summary: 'The players whose names start with some letters',
    access: 'public',
    query: playerSearchShape,
    answer: adminPlayersShape,
    async handle({ query: { search, limit, offset } }) {
      const found = await database.read((queries) =>
        startingWith(queries, search, { offset, limit: limit + 1 }),
      );
      const inForce = await bans.against(found.map(({ id }) => id));
      const players = found.slice(0, limit).map((player) => {
        const ban = inForce.find(({ playerId }) => playerId === player.id);
        return {
          username: player.username,
          elo: player.elo,
          gamesPlayed: player.gamesPlayed,
          lastActive: new Date(player.lastActive).toISOString(),
          hasPassword: player.passwordHash !== null,
          ban: ban ? shownBan(ban) : null,
        };
      });
      return { players, more: found.length > limit };
    },
  });
}
