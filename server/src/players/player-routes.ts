import { historyQueryShape, historyShape } from '#shared/protocol/matches';
import {
  profileShape,
  ratingHistoryQueryShape,
  ratingHistoryShape,
} from '#shared/protocol/players';
import type { Database } from '../database/database.ts';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import { route, type Route } from '../http/route.ts';
import { readHistory } from '../matches/history.ts';
import { readRatingHistory } from '../ratings/rating-history.ts';
import { namedPlayer, profileOf } from './profiles.ts';

interface Parts {
  database: Database;
  games: readonly InstalledGame[];
}

/** What anyone may read about a player. */
export function playerRoutes({ database, games }: Parts): Route[] {
  function checkGame(game: string | undefined): void {
    if (game) findGame(games, game);
  }

  return [
    route({
      method: 'get',
      path: '/api/players/:username',
      summary: "A player's profile",
      access: 'public',
      answer: profileShape,
      handle: ({ param }) =>
        database.read(async (queries) =>
          profileOf(queries, await namedPlayer(queries, param('username'))),
        ),
    }),
    route({
      method: 'get',
      path: '/api/players/:username/matches',
      summary: "A player's matches, newest first; a private room's only if you played in them",
      access: 'optional',
      query: historyQueryShape,
      answer: historyShape,
      handle: ({ param, query, player: caller }) =>
        database.read(async (queries) => {
          checkGame(query.game);
          const { id } = await namedPlayer(queries, param('username'));
          return readHistory(queries, id, query, caller?.id);
        }),
    }),
    route({
      method: 'get',
      path: '/api/players/:username/ratings',
      summary: "A player's rating after each of their latest rated matches, overall or in one game",
      access: 'public',
      query: ratingHistoryQueryShape,
      answer: ratingHistoryShape,
      handle: ({ param, query }) =>
        database.read(async (queries) => {
          checkGame(query.game);
          const player = await namedPlayer(queries, param('username'));
          return readRatingHistory(queries, player, query.game);
        }),
    }),
  ];
}
