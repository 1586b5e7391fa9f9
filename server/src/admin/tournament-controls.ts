import { IsNull, Not } from 'typeorm';
import { pageShape, type Page } from '#shared/protocol/paging';
import {
  adminTournamentsShape,
  tournamentShape,
  type AdminTournament,
} from '#shared/protocol/tournaments';
import { CONTROLS } from '#server/events/tournaments/controls';
import {
  EntrantEntity,
  planOf,
  TournamentEntity,
} from '#server/events/tournaments/tournament-entities';
import type { Tournaments } from '#server/events/tournaments/tournaments';
import { namesOf } from '#server/people/players/find-players';
import type { Database, Queries } from '#server/platform/database/connection';
import type { Route } from '#server/platform/http/route';
import { isoOf } from '#server/platform/time/clock';
import { adminRoute, type AuditLog } from './audit-log.ts';

async function listTournaments(
  queries: Queries,
  { limit, offset }: Page,
): Promise<{ tournaments: AdminTournament[]; more: boolean }> {
  const rows = await queries
    .createQueryBuilder(TournamentEntity, 'listed')
    .orderBy("listed.status IN ('finished', 'cancelled')", 'ASC')
    .addOrderBy('listed.createdAt', 'DESC')
    .addOrderBy('listed.id', 'ASC')
    .offset(offset)
    .limit(limit + 1)
    .getMany();
  const hosts = await namesOf(
    queries,
    rows.map(({ hostId }) => hostId),
  );
  const tournaments: AdminTournament[] = [];
  for (const row of rows.slice(0, limit)) {
    const { id, code, game, format, status, hostId, createdAt } = row;
    const { name, private: hidden } = planOf(row);
    tournaments.push({
      ...{ id, code, name, game, format, status, private: hidden },
      host: hosts.get(hostId) ?? null,
      entrants: await queries.countBy(EntrantEntity, { tournamentId: id }),
      bots: await queries.countBy(EntrantEntity, { tournamentId: id, bot: Not(IsNull()) }),
      createdAt: isoOf(createdAt),
    });
  }
  return { tournaments, more: rows.length > limit };
}

/** An admin sees every tournament, and may do to any what its host may. */
export function tournamentControls(
  { tournaments, database }: { tournaments: Tournaments; database: Database },
  audit: AuditLog,
): Route[] {
  const list = adminRoute('GET /admin/tournaments', {
    summary: 'Every tournament, private ones too',
    query: pageShape,
    answer: adminTournamentsShape,
    handle: ({ query }) => database.read((queries) => listTournaments(queries, query)),
  });
  const controls = Object.entries(CONTROLS).map(([name, control]) =>
    audit.action(`POST /admin/tournaments/:id/${name}`, {
      summary: control.summary,
      body: control.body,
      answer: tournamentShape,
      handle: async ({ body, param }) =>
        tournaments.control(await tournaments.find(param('id')), control, body),
    }),
  );
  return [list, ...controls];
}
