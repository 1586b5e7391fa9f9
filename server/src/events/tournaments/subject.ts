import type { Subject } from '#server/platform/subject';
import { exportTournaments } from './export-tournaments.ts';
import { EntrantEntity, SeriesEntity, TournamentEntity } from './tournament-entities.ts';
import { tournamentRoutes } from './tournament-routes.ts';

export const tournamentsSubject = {
  entities: [TournamentEntity, EntrantEntity, SeriesEntity],
  routes: tournamentRoutes,
  exportPlayer: async (database, playerId) => ({
    tournaments: await database.read((queries) => exportTournaments(queries, playerId)),
  }),
} satisfies Subject;
