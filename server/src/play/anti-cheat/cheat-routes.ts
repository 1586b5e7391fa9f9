import { In, IsNull, Not } from 'typeorm';
import * as z from 'zod';
import { namedPlayerShape } from '#shared/protocol/admin';
import { cheatsShape, type Cheats } from '#shared/protocol/cheats';
import { Refused } from '#shared/protocol/errors';
import { pageShape, type Page } from '#shared/protocol/paging';
import type { AuditLog } from '#server/admin/audit-log';
import type { Queries } from '#server/platform/database/connection';
import type { Database } from '#server/platform/database/database';
import { route, type Route } from '#server/platform/http/route';
import { findPlayers } from '#server/people/players/find-players';
import { PlayerEntity } from '#server/people/players/player-entity';
import type { Clock } from '#server/platform/time/clock';
import { CheatEntity } from './cheat-entity.ts';
import { showViolation, unlapsedStrikes } from './cheat-log.ts';

const flagsShape = z.array(z.object({ playerId: z.string(), since: z.coerce.number() }));

/** Leaves out the rows of an account that was deleted meanwhile. */
async function named<Row extends { playerId: string }>(
  queries: Queries,
  rows: Row[],
): Promise<{ username: string; row: Row }[]> {
  const id = In(rows.map(({ playerId }) => playerId));
  const players = await queries.findBy(PlayerEntity, { id });
  const names = new Map(players.map((player) => [player.id, player.username]));
  return rows.flatMap((row) => {
    const username = names.get(row.playerId);
    return username === undefined ? [] : [{ username, row }];
  });
}

async function violationsIn(queries: Queries, page: Page): Promise<Cheats['violations']> {
  const entries = await queries.find(CheatEntity, {
    order: { at: 'DESC', opensStrike: 'ASC', id: 'ASC' },
    take: page.limit,
    skip: page.offset,
  });
  const rows = await named(queries, entries);
  return rows.map(({ username, row }) => ({ username, ...showViolation(row) }));
}

async function flaggedIn(queries: Queries, page: Page, now: number): Promise<Cheats['flagged']> {
  const flags = await queries
    .createQueryBuilder(CheatEntity, 'log')
    .select('log.player_id', 'playerId')
    .addSelect('MIN(log.at)', 'since')
    .where({ awaitsReview: true })
    .groupBy('log.player_id')
    .orderBy('since', 'DESC')
    .addOrderBy('log.player_id')
    .limit(page.limit)
    .offset(page.offset)
    .getRawMany();
  const flagged: Cheats['flagged'] = [];
  for (const { username, row } of await named(queries, flagsShape.parse(flags))) {
    const last = await queries.findOne(CheatEntity, {
      where: { playerId: row.playerId, matchId: Not(IsNull()) },
      order: { at: 'DESC' },
    });
    flagged.push({
      username,
      flaggedAt: new Date(row.since).toISOString(),
      strikes: await queries.countBy(CheatEntity, unlapsedStrikes(row.playerId, now)),
      matchId: last?.matchId ?? null,
    });
  }
  return flagged;
}

export function cheatRoutes(
  { database, clock }: { database: Database; clock: Clock },
  audit: AuditLog,
): Route[] {
  const clearPath = '/admin/cheats/clear';
  return [
    route({
      method: 'get',
      path: '/admin/cheats',
      summary: 'Violations with their evidence, and the players flagged for review',
      access: 'public',
      query: pageShape,
      answer: cheatsShape,
      handle: ({ query }) =>
        database.read(async (queries) => ({
          violations: await violationsIn(queries, query),
          flagged: await flaggedIn(queries, query, Math.floor(clock.now())),
        })),
    }),
    route({
      method: 'post',
      path: clearPath,
      summary: 'Takes a player off the review queue; their strikes stand',
      access: 'public',
      body: namedPlayerShape,
      answer: namedPlayerShape,
      handle: ({ body }) =>
        audit.record(clearPath, body, () =>
          database.transaction(async (queries) => {
            const [player] = await findPlayers(queries, [body.username]);
            if (!player) throw new Refused('player_not_found');
            const flags = { playerId: player.id, awaitsReview: true };
            await queries.update(CheatEntity, flags, { awaitsReview: false });
            return { username: player.username };
          }),
        ),
    }),
  ];
}
