import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { gameListShape } from '#shared/protocol/games';
import { lockPlayers } from '#server/people/players/find-players';
import type { Database } from '#server/platform/database/connection';
import { parseRequest, route, strict } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { StoredDocuments } from '../documents/subject.ts';
import { findGame, type InstalledGame } from './catalog.ts';
import type { GameContent } from './game-content.ts';

interface Parts {
  games: readonly InstalledGame[];
  database: Database;
  gameContent: GameContent;
}

export const gamesSubject = {
  routes: ({ games, database, gameContent }: Parts) => [
    route('GET /api/games', {
      summary: 'The installed games',
      access: 'public',
      answer: gameListShape,
      handle: () => ({
        games: games.map(({ manifest: { id, metadata } }) => {
          const { title, minPlayers, maxPlayers } = metadata;
          return { id, title, minPlayers, maxPlayers };
        }),
      }),
    }),
    route('POST /api/games/:id/rpc/:name', {
      summary: "One of a game's own calls. A refused one changes nothing",
      body: z.looseObject({}),
      answer: z.unknown(),
      async handle({ player, body, param }) {
        const game = findGame(games, param('id'));
        const call = new Map(Object.entries(game.handler.calls ?? {})).get(param('name'));
        if (!call) throw new Refused('not_found');
        const request = parseRequest(strict(call.body), body);
        await gameContent.refresh(game);
        const content = gameContent.contentOf(game);

        return database.transaction(async (queries) => {
          const [caller] = await lockPlayers(queries, [player.id]);
          if (!caller) throw new Refused('unauthorized');
          const own = new StoredDocuments(queries, { game: game.manifest.id, owner: caller.id });
          const result = await call.handle(request, { own, content });
          if ('refusal' in result) throw new Refused(result.refusal);
          return result.answer;
        });
      },
    }),
  ],
} satisfies Subject;
