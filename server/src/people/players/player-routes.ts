import { historyQueryShape, historyShape } from '#shared/protocol/matches';
import {
  profileShape,
  ratingHistoryQueryShape,
  ratingHistoryShape,
} from '#shared/protocol/players';
import type { Database } from '#server/platform/database/database';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import { route, type Route } from '#server/platform/http/route';
import { readHistory } from '#server/records/matches/history';
import { readRatingHistory } from '#server/records/ratings/rating-history';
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
      summary: "A player's rating at the end of each day, or your own after each rated match",
      access: 'optional',
      query: ratingHistoryQueryShape,
      answer: ratingHistoryShape,
      handle: ({ param, query, player: caller }) =>
        database.read(async (queries) => {
          checkGame(query.game);
          const player = await namedPlayer(queries, param('username'));
          return readRatingHistory(queries, player, query.game, caller?.id);
        }),
    }),
  ];
}
