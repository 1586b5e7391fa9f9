import { historyQueryShape, historyShape, matchResultShape } from '#shared/protocol/matches';
import { knownPlayer, readCaller } from '#server/people/social/reach';
import type { Database } from '#server/platform/database/connection';
import { route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import { exportHistory, findResultFor, readHistory } from './read-result.ts';

export const resultsSubject = {
  routes: ({ database, games }: { database: Database; games: readonly InstalledGame[] }) => [
    route('GET /api/matches/:id', {
      summary: "A finished match's result",
      access: 'optional',
      evenIfBanned: true,
      answer: matchResultShape,
      handle: ({ param, player }) => findResultFor(database, player, param('id')),
    }),
    route('GET /api/players/:username/matches', {
      summary: "A player's matches, newest first; a private room's only if you played in them",
      access: 'optional',
      query: historyQueryShape,
      answer: historyShape,
      handle: ({ param, query, player: caller }) =>
        database.read(async (queries) => {
          if (query.game) findGame(games, query.game);
          const { id } = await knownPlayer(queries, caller, param('username'));
          return readHistory(queries, id, query, await readCaller(queries, caller));
        }),
    }),
  ],
  exportPlayer: async (database, playerId) => ({
    matches: await exportHistory(database, playerId),
  }),
} satisfies Subject;
