import { Refused } from '#shared/protocol/errors';
import { pageShape } from '#shared/protocol/paging';
import { loadoutRequestShape } from '#shared/protocol/rooms';
import {
  createdTournamentShape,
  createTournamentShape,
  ownTournamentsShape,
  tournamentShape,
} from '#shared/protocol/tournaments';
import type { Database } from '#server/platform/database/database';
import { route, type Route } from '#server/platform/http/route';
import { CONTROLS } from './controls.ts';
import { exportTournaments } from './export-tournaments.ts';
import type { Tournaments } from './tournaments.ts';

/** `:id` is a tournament's id or its code. */
export function tournamentRoutes(tournaments: Tournaments, database: Database): Route[] {
  const change = { method: 'post', access: 'player', answer: tournamentShape } as const;
  return [
    route({
      method: 'post',
      path: '/api/tournaments',
      summary: 'Host a tournament. The host enters like anyone else, or not at all',
      access: 'player',
      status: 201,
      body: createTournamentShape,
      answer: createdTournamentShape,
      handle: ({ player, network, body }) => tournaments.create(player, network, body),
    }),
    route({
      method: 'get',
      path: '/api/me/tournaments',
      summary: 'The tournaments that you host or have entered',
      access: 'player',
      query: pageShape,
      answer: ownTournamentsShape,
      handle: async ({ player, query }) =>
        ownTournamentsShape.parse({
          tournaments: await database.read((queries) =>
            exportTournaments(queries, player.id, query),
          ),
        }),
    }),
    route({
      method: 'get',
      path: '/api/tournaments/:id',
      summary: "A tournament's entrants, matches and standings, by its id or its code",
      access: 'public',
      answer: tournamentShape,
      handle: async ({ param }) => tournaments.runner.view(await tournaments.find(param('id'))),
    }),
    route({
      ...change,
      path: '/api/tournaments/:id/join',
      summary: 'Enter a tournament, or change what you bring to it',
      body: loadoutRequestShape,
      handle: async ({ player, body, param }) =>
        tournaments.enter(
          await tournaments.findToChange(param('id'), player),
          player,
          body.loadout,
        ),
    }),
    route({
      ...change,
      path: '/api/tournaments/:id/leave',
      summary: 'Withdraw from a tournament',

      handle: async ({ player, param }) =>
        tournaments.runner.change(
          await tournaments.findToChange(param('id'), player),
          (tournament) =>
            tournament.remove(tournament.entrants.find(({ playerId }) => playerId === player.id)),
        ),
    }),
    ...Object.entries(CONTROLS).map(([name, control]) =>
      route({
        ...change,
        path: `/api/tournaments/:id/${name}`,
        summary: `${control.summary} (the host only)`,
        body: control.body,
        async handle({ player, body, param }) {
          const row = await tournaments.findToChange(param('id'), player);
          if (row.hostId !== player.id) throw new Refused('not_host');
          return tournaments.runner.change(row, (tournament, context) =>
            control.use(tournament, body, context),
          );
        },
      }),
    ),
  ];
}
