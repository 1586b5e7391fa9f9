import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import type { Database } from '../database/database.ts';
import { StoredDocuments } from '../documents/stored-documents.ts';
import { parseRequest, route, type Route } from '../http/route.ts';
import { lockPlayers } from '../players/lock-players.ts';
import { findGame, type InstalledGame } from './catalog.ts';
import type { Outfitter } from './outfitter.ts';

interface Parts {
  games: readonly InstalledGame[];
  database: Database;
  outfitter: Outfitter;
}

/** Serves every game's own calls. A refused call changes nothing. */
export function gameCallRoute({ games, database, outfitter }: Parts): Route {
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
      const request = parseRequest(call.body, body);
      await outfitter.refresh(game);
      const content = outfitter.contentOf(game);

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
