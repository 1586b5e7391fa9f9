import { adminPlayersShape, playerSearchShape } from '#shared/protocol/admin';
import type { Page } from '#shared/protocol/paging';
import type { Bans } from '#server/people/bans/bans';
import { shownBan } from '#server/people/bans/subject';
import { nameKeys, tidyName } from '#server/people/players/names';
import { PlayerEntity, type Player } from '#server/people/players/player-entity';
import { isPostgres, type Database, type Queries } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import { isoOf } from '#server/platform/time/clock';
import { adminRoute } from './audit-log.ts';

const LAST_CHARACTER = '\u{10FFFF}';

/** In any case, and by look-alike letters too, so that a name in disguise is found. */
async function startingWith(queries: Queries, typed: string, page: Page): Promise<Player[]> {
  // PostgreSQL fails on a NUL, even in a comparison.
  if (typed.includes('\0')) return [];
  const from = nameKeys(tidyName(typed)).caseKey;
  // Only in the order of bytes are all the keys with one start next to each other.
  const key = isPostgres(queries) ? 'player.case_key COLLATE "C"' : 'player.case_key';
  return queries
    .createQueryBuilder(PlayerEntity, 'player')
    .where(`${key} >= :from AND ${key} < :to`, { from, to: from + LAST_CHARACTER })
    .orderBy(key)
    .offset(page.offset)
    .limit(page.limit)
    .getMany();
}

export function playerSearchRoute({ database, bans }: { database: Database; bans: Bans }): Route {
  return adminRoute('GET /admin/players', {
    summary: 'The players whose names start with some letters',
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
          lastActive: isoOf(player.lastActive),
          hasPassword: player.passwordHash !== null,
          ban: ban ? shownBan(ban) : null,
        };
      });
      return { players, more: found.length > limit };
    },
  });
}
