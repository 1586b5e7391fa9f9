import { DateTime } from 'luxon';
import { Between } from 'typeorm';
import { toCsv } from '#shared/files/csv';
import { at } from '#shared/kit/at';
import {
  classRecordShape,
  classResultsShape,
  periodShape,
  recordQueryShape,
  RESULT_COLUMNS,
  type ClassResults,
  type Period,
} from '#shared/protocol/classes';
import { Refused } from '#shared/protocol/errors';
import { reportsQueryShape, reportsShape } from '#shared/protocol/reports';
import { EntryEntity } from '#server/people/classes/class-entities';
import type { SchoolClass } from '#server/people/classes/class-rules';
import { namesOf } from '#server/people/players/find-players';
import { closeReport, readReports, reportsOfClass } from '#server/people/reports/subject';
import type { Queries } from '#server/platform/database/connection';
import { RawAnswer, type Route } from '#server/platform/http/route';
import { isoOf, MINUTE } from '#server/platform/time/clock';
import { classRoute, idsOf, pupilsOf, type ClassroomParts } from './classroom.ts';

/** The first and the last millisecond of a period. */
function boundsOf({ from, to }: Period, { timeZone: zone }: SchoolClass): [number, number] {
  const [first, last] = [from || '1970-01-01', to || '9999-01-01'].map((text) =>
    DateTime.fromISO(text, { zone }),
  );
  const bounds: [number, number] = [
    Number(first),
    Number(to.includes('T') ? last : last?.endOf('day')),
  ];
  if (bounds[0] > bounds[1]) throw new Refused('period_reversed');
  return bounds;
}

type Totals = Record<'played' | 'wins' | 'draws' | 'losses' | 'ms', number | string> & {
  id: string;
};

/** Every match that came to an end on the server counts, rated or not. */
async function resultsOfClass(
  queries: Queries,
  own: SchoolClass,
  period: Period,
): Promise<ClassResults> {
  const [from, to] = boundsOf(period, own);
  const totals = await queries.sql<Totals[]>`
    SELECT seat.player_id AS id, COUNT(*) AS played,
      COUNT(*) FILTER (WHERE seat.won) AS wins,
      COUNT(*) FILTER (WHERE seat.place > 1 OR matches.together = 'lost') AS losses,
      COUNT(*) FILTER (WHERE seat.place = 1 AND NOT seat.won AND matches.together IS NULL AND EXISTS (
        SELECT 1 FROM match_players other WHERE other.match_id = seat.match_id AND other.seat = 1
      )) AS draws,
      SUM(matches.ended_at - matches.started_at) AS ms
    FROM pupils JOIN match_players seat ON seat.player_id = pupils.player_id
      JOIN matches ON matches.id = seat.match_id
    WHERE pupils.class_id = ${own.id} AND seat.ended_at BETWEEN ${from} AND ${to} AND NOT matches.abandoned
    GROUP BY seat.player_id`;
  const pupils = (await pupilsOf(queries, own.id)).map(({ playerId, realName, username }) => {
    const row = totals.find(({ id }) => id === playerId);
    const figure = (column: keyof Totals): number => Number(row?.[column] ?? 0);
    return {
      realName,
      username,
      played: figure('played'),
      wins: figure('wins'),
      draws: figure('draws'),
      losses: figure('losses'),
      minutes: Math.round(figure('ms') / MINUTE),
    };
  });
  return { pupils };
}

/** What a teacher reads back: the record, reports and results. */
export function recordRoutes({ database }: ClassroomParts): Route[] {
  return [
    classRoute(database, 'GET /api/classes/:id/record', {
      summary: 'What was written in the class, as typed',
      query: recordQueryShape,
      answer: classRecordShape,
      handle: (own, { query: { username, limit, offset, ...period } }) =>
        database.read(async (queries) => {
          const by = username
            ? { playerId: at(await pupilsOf(queries, own.id, [username]), 0).playerId }
            : {};
          const where = { ...by, classId: own.id, at: Between(...boundsOf(period, own)) };
          const rows = await queries.find(EntryEntity, {
            where,
            order: { at: 'DESC', id: 'ASC' },
            skip: offset,
            take: limit + 1,
          });
          const names = await namesOf(queries, [...new Set(idsOf(rows))]);
          const entries = rows.slice(0, limit).map((row) => ({
            at: isoOf(row.at),
            username: names.get(row.playerId) ?? '',
            kind: row.kind,
            text: row.text,
          }));
          return { entries, more: rows.length > limit };
        }),
    }),
    classRoute(database, 'GET /api/classes/:id/reports', {
      summary: "Reports about the class's pupils, with their evidence",
      query: reportsQueryShape,
      answer: reportsShape,
      handle: ({ id }, { query: { closed, ...page } }) =>
        database.read((queries) => readReports(queries, { ...reportsOfClass(id), closed }, page)),
    }),
    classRoute(database, 'POST /api/classes/:id/reports/:report/close', {
      summary: 'Take a report off the queue. It is still kept',
      handle: ({ id }, { param }) =>
        database.transaction((queries) =>
          closeReport(queries, param('report'), reportsOfClass(id)),
        ),
    }),
    classRoute(database, 'GET /api/classes/:id/results', {
      summary: "The class's leaderboard over a period",
      query: periodShape,
      answer: classResultsShape,
      async handle(own, { query }) {
        const { pupils } = await database.read((queries) => resultsOfClass(queries, own, query));
        return {
          pupils: pupils.sort((one, other) => other.wins - one.wins || other.draws - one.draws),
        };
      },
    }),
    classRoute(database, 'GET /api/classes/:id/results.csv', {
      summary: "The same as CSV, in the register's order",
      query: periodShape,
      mediaType: 'text/csv',
      async handle(own, { query }) {
        const { pupils } = await database.read((queries) => resultsOfClass(queries, own, query));
        const csv = toCsv([
          RESULT_COLUMNS,
          ...pupils.map((pupil) => RESULT_COLUMNS.map((column) => pupil[column])),
        ]);
        return new RawAnswer((_, response) => {
          response.set('Cache-Control', 'no-store').attachment('results.csv').send(csv);
          return Promise.resolve();
        });
      },
    }),
  ];
}
