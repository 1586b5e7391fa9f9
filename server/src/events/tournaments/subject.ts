import { In, LessThan } from 'typeorm';
import { at } from '#shared/kit/at';
import { Refused } from '#shared/protocol/errors';
import { pageShape, type Page } from '#shared/protocol/paging';
import type { PlayerExport } from '#shared/protocol/players';
import { loadoutRequestShape } from '#shared/protocol/rooms';
import {
  createdTournamentShape,
  createTournamentShape,
  ownTournamentsShape,
  restShape,
  tournamentMatchesShape,
  tournamentShape,
} from '#shared/protocol/tournaments';
import { readMember } from '#server/people/classes/class-rules';
import { teaches } from '#server/people/social/reach';
import type { Queries } from '#server/platform/database/connection';
import { route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { CONTROLS } from './controls.ts';
import type { Parts } from './parts.ts';
import {
  EntrantEntity,
  loadoutOf,
  planOf,
  RemovalEntity,
  SeriesEntity,
  TournamentEntity,
  type TournamentRow,
} from './tournament-entities.ts';
import { shownName } from './tournament-view.ts';
import type { Tournaments } from './tournaments.ts';

/** The tournaments that a player hosts or has entered, newest first. */
async function tournamentsOf(
  queries: Queries,
  playerId: string,
  page?: Page,
  nameOf = (row: TournamentRow) => Promise.resolve(planOf(row).name),
): Promise<PlayerExport['tournaments']> {
  const entries = await queries.findBy(EntrantEntity, { playerId });
  const entryIn = new Map(entries.map((entry) => [entry.tournamentId, entry]));
  const rows = await queries.find(TournamentEntity, {
    where: [{ hostId: playerId }, { id: In([...entryIn.keys()]) }],
    order: { createdAt: 'DESC' },
    take: page?.limit,
    skip: page?.offset,
  });
  const names: string[] = [];
  for (const row of rows) names.push(await nameOf(row));
  return rows.map((row, index) => {
    const { id, code, game, status, hostId } = row;
    const entry = entryIn.get(id);
    const part = {
      hosted: hostId === playerId,
      entered: entry !== undefined,
      loadout: (entry && loadoutOf(entry)) ?? null,
    };
    return { id, code, name: at(names, index), game, status, ...part };
  });
}

export const tournamentsSubject = {
  entities: [TournamentEntity, EntrantEntity, SeriesEntity, RemovalEntity],
  expire: (queries, now) => queries.delete(TournamentEntity, { expiresAt: LessThan(now) }),
  // `:id` is a tournament's id or its code.
  routes: ({
    tournaments,
    database,
    games,
    speech,
  }: Pick<Parts, 'database' | 'games' | 'speech'> & { tournaments: Tournaments }) => [
    route('POST /api/tournaments', {
      summary: 'Host a tournament. The host enters like anyone else, or not at all',
      status: 201,
      body: createTournamentShape,
      answer: createdTournamentShape,
      handle: ({ player, network, body }) => tournaments.create(player, network, body),
    }),
    route('GET /api/me/tournaments', {
      summary: 'The tournaments that you host or have entered',
      forBots: true,
      query: pageShape,
      answer: ownTournamentsShape,
      handle: async ({ player, query }) =>
        ownTournamentsShape.parse({
          tournaments: await database.read((queries) =>
            tournamentsOf(queries, player.id, query, (row) =>
              shownName(queries, row, { games, speech }),
            ),
          ),
        }),
    }),
    route('GET /api/tournaments/:id', {
      summary: "A tournament's entrants, matches and standings, by its id or its code",
      access: 'optional',
      evenIfBanned: true,
      answer: tournamentShape,
      handle: async ({ param, player }) =>
        tournaments.runner.view(await tournaments.findFor(param('id'), player)),
    }),
    route('GET /api/tournaments/:id/matches', {
      summary: "All of a tournament's matches, oldest first",
      access: 'optional',
      evenIfBanned: true,
      query: pageShape,
      answer: tournamentMatchesShape,
      handle: async ({ param, player, query }) =>
        tournaments.runner.matches(await tournaments.findFor(param('id'), player), query),
    }),
    route('POST /api/tournaments/:id/rest', {
      summary: 'Sit out of an arena, or come back to a tournament of any format',
      forBots: true,
      body: restShape,
      answer: tournamentShape,
      handle: async ({ player, body, param }) =>
        tournaments.rest(
          await tournaments.findToChange(param('id'), player),
          player.id,
          body.resting,
        ),
    }),
    route('POST /api/tournaments/:id/join', {
      summary: 'Enter a tournament, or change what you bring to it',
      forBots: true,
      body: loadoutRequestShape,
      answer: tournamentShape,
      handle: async ({ player, body: { loadout }, param }) =>
        tournaments.enter(await tournaments.findToChange(param('id'), player), player, loadout),
    }),
    route('POST /api/tournaments/:id/leave', {
      summary: 'Withdraw from a tournament',
      forBots: true,
      answer: tournamentShape,
      handle: async ({ player, param }) =>
        tournaments.runner.change(await tournaments.findToChange(param('id'), player), (event) =>
          event.remove(event.entrants.find(({ playerId }) => playerId === player.id)),
        ),
    }),
    ...Object.entries(CONTROLS).map(([name, control]) =>
      route(`POST /api/tournaments/:id/${name}`, {
        summary: `${control.summary} (the host, or a teacher of its class)`,
        body: control.body,
        answer: tournamentShape,
        async handle({ player, body, param }) {
          const row = await tournaments.findToChange(param('id'), player);
          const isTeacher = (queries: Queries): Promise<boolean> =>
            readMember(queries, player.id).then((member) => teaches(member, planOf(row).classes));
          if (row.hostId !== player.id && !(await database.read(isTeacher)))
            throw new Refused('not_host');
          return tournaments.control(row, control, body);
        },
      }),
    ),
  ],
  exportPlayer: async (database, playerId) => ({
    tournaments: await database.read((queries) => tournamentsOf(queries, playerId)),
  }),
} satisfies Subject;
