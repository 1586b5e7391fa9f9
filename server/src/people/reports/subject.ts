import { randomUUID } from 'node:crypto';
import { LessThan, Raw, type FindOptionsWhere } from 'typeorm';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Page } from '#shared/protocol/paging';
import {
  reportRequestShape,
  reportsShape,
  type Reports,
  type Utterance,
} from '#shared/protocol/reports';
import type { Queries } from '#server/platform/database/connection';
import {
  boolean,
  idOf,
  parseJson,
  table,
  text,
  time,
  uuid,
  type RowOf,
} from '#server/platform/database/table';
import { route, type Route } from '#server/platform/http/route';
import type { Platform } from '#server/platform/platform';
import type { Subject } from '#server/platform/subject';
import { DAY, isoOf } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import { readMember } from '../classes/class-rules.ts';
import { knownPlayer } from '../social/reach.ts';
import type { Speech } from '../social/speech.ts';

/** It keeps both names, so that it outlasts either account. */
export const ReportEntity = table(
  'reports',
  {
    id: uuid.primary(),
    at: time,
    reporterId: idOf('players', 'SET NULL').nullable(),
    reporter: text(),
    playerId: idOf('players', 'SET NULL').nullable(),
    username: text(),
    reportedAs: text(),
    reason: text(),
    /** `Utterance`s, as JSON. */
    evidence: text(),
    closed: boolean,
  },
  [
    { name: 'reports_by_time', columns: ['closed', 'at'] },
    { name: 'reports_by_player', columns: ['playerId'] },
    { name: 'reports_by_reporter', columns: ['reporterId'] },
  ],
);

/** A report about a pupil goes to their teachers too. One about a teacher goes to the admin alone. */
const ClassReportEntity = table('class_reports', {
  classId: idOf('classes').primary(),
  reportId: idOf('reports').primary(),
});

export function reportsOfClass(classId: string): Which {
  return {
    id: Raw(
      (column) => `${column} IN (SELECT report_id FROM class_reports WHERE class_id = :classId)`,
      { classId },
    ),
  };
}

type Which = FindOptionsWhere<RowOf<typeof ReportEntity>>;

export async function readReports(
  queries: Queries,
  where: Which,
  { limit, offset }: Page,
): Promise<Reports> {
  const rows = await queries.find(ReportEntity, {
    where,
    order: { at: 'DESC', id: 'ASC' },
    skip: offset,
    take: limit + 1,
  });
  const reports = rows.slice(0, limit).map((row) => ({
    ...row,
    at: isoOf(row.at),
    deleted: row.playerId === null,
    evidence: parseJson(row.evidence),
  }));
  return reportsShape.parse({ reports, more: rows.length > limit });
}

export async function closeReport(queries: Queries, id: string, where: Which = {}): Promise<void> {
  const isId = z.uuid().safeParse(id).success;
  const report =
    isId &&
    (await queries
      .createQueryBuilder(ReportEntity, 'report')
      .where(where)
      .andWhere({ id })
      .getOne());
  if (!report) throw new Refused('report_not_found');
  await queries.update(ReportEntity, id, { closed: true });
}

interface Parts extends Pick<Platform, 'clock' | 'database' | 'settings'> {
  speech: Speech;
  /** The names of a player's open rooms, which may be older than their recent words. */
  rooms: { namesBy(playerId: string): Promise<Utterance[]> };
}

function routes({ clock, database, rooms, settings, speech }: Parts): Route[] {
  const limit = LIMITS.reportsPerDay;
  const byPlayer = RateLimiter.daily(clock, limit);
  const byNetwork = RateLimiter.daily(clock, Math.max(limit, settings.PLAYERS_PER_ADDRESS));
  return [
    route('POST /api/reports', {
      summary: 'Report a player. The server attaches what they have recently sent',
      status: 201,
      body: reportRequestShape,
      async handle({ player, network, body }) {
        const {
          id: playerId,
          username,
          bio,
        } = await database.read((queries) => knownPlayer(queries, player, body.username));
        if (playerId === player.id) throw new Refused('own_name');
        if (!byPlayer.take(player.id) || !byNetwork.take(network))
          throw new Refused('reports_today', { limit });
        const [at, recent] = [Math.floor(clock.now()), speech.recentOf(playerId)];
        const standing = [
          ...(await rooms.namesBy(playerId)),
          { at: isoOf(at), kind: 'bio', text: bio },
        ].filter(
          ({ kind, text }) => text && !recent.some((one) => one.kind === kind && one.text === text),
        );
        const evidence = [...recent, ...standing].sort((one, other) =>
          one.at.localeCompare(other.at),
        );
        const names = { reporter: player.username, username, reportedAs: username };
        await database.transaction(async (queries) => {
          const id = randomUUID();
          await queries.insert(ReportEntity, {
            ...names,
            id,
            at,
            reporterId: player.id,
            playerId,
            reason: body.reason,
            evidence: JSON.stringify(evidence),
            closed: false,
          });
          const { pupilOf } = await readMember(queries, playerId);
          if (pupilOf)
            await queries.insert(ClassReportEntity, { classId: pupilOf.id, reportId: id });
        });
      },
    }),
  ];
}

export const reportsSubject = {
  entities: [ReportEntity, ClassReportEntity],
  routes,
  expire: (queries, now) =>
    queries.delete(ReportEntity, { at: LessThan(now - LIMITS.recordDays * DAY) }),
  async renamePlayer(queries, id, username) {
    await queries.update(ReportEntity, { playerId: id }, { username });
    await queries.update(ReportEntity, { reporterId: id }, { reporter: username });
  },
  // Not those about them, whose times would give the reporter away.
  async exportPlayer(database, reporterId) {
    const rows = await database.read((queries) => queries.findBy(ReportEntity, { reporterId }));
    return {
      reports: rows.map(({ at, username, reason }) => ({ at: isoOf(at), username, reason })),
    };
  },
} satisfies Subject;
