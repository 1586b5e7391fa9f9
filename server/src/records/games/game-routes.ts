import { gameListShape } from '#shared/protocol/games';
import { route, type Route } from '#server/platform/http/route';
import type { InstalledGame } from './catalog.ts';

export function gameRoutes(games: readonly InstalledGame[]): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/games',
      summary: 'The installed games',
      access: 'public',
      answer: gameListShape,
      handle: () => ({
        games: games.map(({ manifest: { id, metadata } }) => ({
          id,
          title: metadata.title,
          minPlayers: metadata.minPlayers,
          maxPlayers: metadata.maxPlayers,
        })),
      }),
    }),
  ];
}
