import { extname } from 'node:path';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { gameListShape } from '#shared/protocol/games';
import { catalogueShape, PACKAGE_FILES } from '#shared/protocol/packages';
import { lockPlayers } from '#server/people/players/find-players';
import type { Database } from '#server/platform/database/connection';
import { parseRequest, RawAnswer, route, strict } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { StoredDocuments } from '../documents/subject.ts';
import { findGame, type InstalledGame } from './catalog.ts';
import type { GameContent } from './game-content.ts';
import type { InstalledGames } from './installed-games.ts';
import { packageEntity } from './packages.ts';

interface Parts {
  games: readonly InstalledGame[];
  database: Database;
  gameContent: GameContent;
  installed: InstalledGames;
}

/** What lies under a hash never changes. */
function lasting(name: string, bytes: Uint8Array): RawAnswer {
  return new RawAnswer((_request, response) => {
    response
      .type(extname(name))
      .set('Cache-Control', 'public, max-age=31536000, immutable')
      .end(bytes);
    return Promise.resolve();
  });
}

export const gamesSubject = {
  entities: [packageEntity],
  routes: ({ games, database, gameContent, installed }: Parts) => [
    route('GET /api/catalogue', {
      summary: 'What a page needs to list the games',
      access: 'public',
      answer: catalogueShape,
      handle: () => installed.catalogue,
    }),
    route('GET /api/packages/:hash', {
      summary: "An added game's package, by its SHA-256",
      access: 'public',
      answer: z.string(),
      mediaType: 'application/gzip',
      handle: async ({ param }) =>
        lasting('package.gz', (await installed.contentsOf(param('hash'))).archive),
    }),
    route('GET /api/packages/:hash/:file', {
      summary: "One file of an added game's client",
      access: 'public',
      answer: z.string(),
      mediaType: 'application/octet-stream',
      async handle({ param }) {
        const file = (await installed.contentsOf(param('hash'))).files.get(
          PACKAGE_FILES.client + param('file'),
        );
        if (!file) throw new Refused('not_found');
        return lasting(param('file'), file);
      },
    }),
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
      forBots: true,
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
