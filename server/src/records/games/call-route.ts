import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/database';
import { StoredDocuments } from '../documents/stored-documents.ts';
import { parseRequest, route, strict, type Route } from '#server/platform/http/route';
import { lockPlayers } from '#server/people/players/lock-players';
import { findGame, type InstalledGame } from './catalog.ts';
import type { GameContent } from './game-content.ts';

interface Parts {
  games: readonly InstalledGame[];
  database: Database;
  gameContent: GameContent;
}

/** Serves every game's own calls. A refused call changes nothing. */
export function gameCallRoute({ games, database, gameContent }: Parts): Route {
  return route({
    method: 'post',
    path: '/api/games/:id/rpc/:name',
    summary: "One of a game's own calls",
    access: 'player',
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
  });
}
