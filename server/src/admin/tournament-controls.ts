import { In, IsNull, Not } from 'typeorm';
import { pageShape, type Page } from '#shared/protocol/paging';
import {
  adminTournamentsShape,
  tournamentShape,
  type AdminTournament,
} from '#shared/protocol/tournaments';
import type { Queries } from '#server/platform/database/connection';
import type { Database } from '#server/platform/database/database';
import { route, type Route } from '#server/platform/http/route';
import { PlayerEntity } from '#server/people/players/player-entity';
import { CONTROLS } from '#server/events/tournaments/controls';
import {
  EntrantEntity,
  planOf,
  TournamentEntity,
} from '#server/events/tournaments/tournament-entities';
import type { Tournaments } from '#server/events/tournaments/tournaments';
import type { AuditLog } from './audit-log.ts';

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
  const hosts = await queries.findBy(PlayerEntity, {
    id: In(rows.flatMap(({ hostId }) => hostId ?? [])),
  });
  const tournaments: AdminTournament[] = [];
  for (const row of rows.slice(0, limit)) {
    const { id, code, game, format, status, hostId, createdAt } = row;
    const { name, private: hidden } = planOf(row);
    tournaments.push({
      ...{ id, code, name, game, format, status, private: hidden },
      host: hosts.find((host) => host.id === hostId)?.username ?? null,
      entrants: await queries.countBy(EntrantEntity, { tournamentId: id }),
      bots: await queries.countBy(EntrantEntity, { tournamentId: id, bot: Not(IsNull()) }),
      createdAt: new Date(createdAt).toISOString(),
    });
  }
  return { tournaments, more: rows.length > limit };
}

/** An admin sees every tournament, and may do to any what its host may. */
export function tournamentControls(
  { tournaments, database }: { tournaments: Tournaments; database: Database },
  audit: AuditLog,
): Route[] {
  const list = route({
    method: 'get',
    path: '/admin/tournaments',
    summary: 'Every tournament, private ones too',
    access: 'public',
    query: pageShape,
    answer: adminTournamentsShape,
    handle: ({ query }) => database.read((queries) => listTournaments(queries, query)),
  });
  const controls = Object.entries(CONTROLS).map(([name, control]) => {
    const path = `/admin/tournaments/:id/${name}`;
    return route({
      method: 'post',
      path,
      summary: control.summary,
      access: 'public',
      body: control.body,
      answer: tournamentShape,
      async handle({ body, param }) {
        const row = await tournaments.find(param('id'));
        return audit.record(path, { id: row.id, body }, () =>
          tournaments.runner.change(row, (tournament, context) =>
            control.use(tournament, body, context),
          ),
        );
      },
    });
  });
  return [list, ...controls];
}
