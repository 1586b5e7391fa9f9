import { pageShape } from '#shared/protocol/paging';
import { loadoutRequestShape } from '#shared/protocol/rooms';
import {
  createdTournamentShape,
  createTournamentShape,
  ownTournamentsShape,
  tournamentShape,
} from '#shared/protocol/tournaments';
import { route, type Route } from '#server/platform/http/route';
import { CONTROLS } from './steering.ts';
import type { Tournaments } from './tournaments.ts';

/** `:id` is a tournament's id or its code. */
export function tournamentRoutes(tournaments: Tournaments): Route[] {
  const { switchboard } = tournaments;
  return [
    route({
      method: 'post',
      path: '/api/tournaments',
      summary: 'Host a tournament. The host enters like anyone else, or not at all',
      access: 'player',
      status: 201,
      body: createTournamentShape,
      answer: createdTournamentShape,
      handle: ({ player, body }) => tournaments.create(player, body),
    }),
    route({
      method: 'get',
      path: '/api/me/tournaments',
      summary: 'The tournaments that you host or have entered',
      access: 'player',
      query: pageShape,
      answer: ownTournamentsShape,
      handle: async ({ player, query }) => ({
        tournaments: await tournaments.of(player.id, query),
      }),
    }),
    route({
      method: 'get',
      path: '/api/tournaments/:id',
      summary: "A tournament's entrants, matches and standings, by its id or its code",
      access: 'public',
      answer: tournamentShape,
      handle: ({ param }) => switchboard.view(param('id')),
    }),
    route({
      method: 'post',
      path: '/api/tournaments/:id/join',
      summary: 'Enter a tournament, or change what you bring to it',
      access: 'player',
      body: loadoutRequestShape,
      answer: tournamentShape,
      handle: ({ player: { id, username }, body: { loadout }, param }) =>
        switchboard.send(param('id'), { kind: 'enter', player: { id, username }, loadout }),
    }),
    route({
      method: 'post',
      path: '/api/tournaments/:id/leave',
      summary: 'Withdraw from a tournament',
      access: 'player',
      answer: tournamentShape,
      handle: ({ player, param }) =>
        switchboard.send(param('id'), { kind: 'leave', playerId: player.id }),
    }),
    ...CONTROLS.map((control) =>
      route({
        method: 'post',
        path: `/api/tournaments/:id/${control.name}`,
        summary: `${control.summary} (the host only)`,
        access: 'player',
        body: control.body,
        answer: tournamentShape,
        handle: ({ player, body, param }) =>
          switchboard.send(param('id'), {
            kind: 'steer',
            control: control.name,
            body,
            by: { hostId: player.id },
          }),
      }),
    ),
  ];
}
