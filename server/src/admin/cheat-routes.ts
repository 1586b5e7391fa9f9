import { IsNull, Not } from 'typeorm';
import * as z from 'zod';
import { namedPlayerShape } from '#shared/protocol/admin';
import { cheatsShape, type Cheats } from '#shared/protocol/cheats';
import { pageShape, type Page } from '#shared/protocol/paging';
import { namedPlayer, namesOf } from '#server/people/players/find-players';
import type { Database, Queries } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import { isoOf, type Clock } from '#server/platform/time/clock';
import { CheatEntity, showViolation, unlapsedStrikes } from '#server/play/anti-cheat/cheat-log';
import { adminRoute, type AuditLog } from './audit-log.ts';

const flagsShape = z.array(z.object({ playerId: z.string(), since: z.coerce.number() }));

/** Leaves out the rows of an account that was deleted meanwhile. */
async function named<Row extends { playerId: string }>(
  queries: Queries,
  rows: Row[],
): Promise<{ username: string; row: Row }[]> {
  const names = await namesOf(
    queries,
    rows.map(({ playerId }) => playerId),
  );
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
      flaggedAt: isoOf(row.since),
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
  return [
    adminRoute('GET /admin/cheats', {
      summary: 'Violations with their evidence, and the players flagged for review',
      query: pageShape,
      answer: cheatsShape,
      handle: ({ query }) =>
        database.read(async (queries) => ({
          violations: await violationsIn(queries, query),
          flagged: await flaggedIn(queries, query, Math.floor(clock.now())),
        })),
    }),
    audit.action('POST /admin/cheats/clear', {
      summary: 'Takes a player off the review queue; their strikes stand',
      body: namedPlayerShape,
      answer: namedPlayerShape,
      handle: ({ body }) =>
        database.transaction(async (queries) => {
          const { id: playerId, username } = await namedPlayer(queries, body.username);
          await queries.update(CheatEntity, { playerId }, { awaitsReview: false });
          return { username };
        }),
    }),
  ];
}
