import type { Manifest } from '#shared/kit/manifest';
import { Refused } from '#shared/protocol/errors';
import { leaderboardQueryShape, leaderboardShape } from '#shared/protocol/leaderboard';
import type { Database } from '#server/platform/database/database';
import { route } from '#server/platform/http/route';
import type { Route } from '#server/platform/http/route';
import { readLeaderboard } from './leaderboard.ts';
import { OVERALL } from './rating-entities.ts';
import type { Board } from './rating-entities.ts';

function chooseBoard(
  manifests: readonly Manifest[],
  game: string | undefined,
  measure: Board['measure'],
): Board {
  const manifest = manifests.find(({ id }) => id === game);
  if (game && !manifest) throw new Refused('game_not_found', { game });
  // Every game is rated, so the default order is always there.
  if (measure !== 'elo' && !manifest?.leaderboards.includes(measure)) {
    throw new Refused('invalid_request', { problem: `by: this board is not kept by ${measure}` });
  }
  return { game: manifest?.id ?? OVERALL, measure };
}

export function leaderboardRoutes({
  database,
  manifests,
}: {
  database: Database;
  manifests: readonly Manifest[];
}): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/leaderboard',
      summary: 'The players with a rated match, best first, overall or in one game',
      access: 'optional',
      query: leaderboardQueryShape,
      answer: leaderboardShape,
      async handle({ player, query }) {
        const board = chooseBoard(manifests, query.game, query.by);
        return database.read((queries) => readLeaderboard(queries, board, query, player?.id));
      },
    }),
  ];
}
