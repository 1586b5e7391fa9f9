import { Refused } from '#shared/protocol/errors';
import { matchResultShape, replayShape } from '#shared/protocol/matches';
import type { MatchResult } from '#shared/protocol/matches';
import type { Database } from '#server/platform/database/database';
import { RawAnswer, route } from '#server/platform/http/route';
import type { Route } from '#server/platform/http/route';
import { readResult } from './read-result.ts';
import { ReplaySender } from '../replays/replay-sender.ts';

async function findResult(database: Database, id: string): Promise<MatchResult> {
  const result = await database.read((queries) => readResult(queries, id));
  if (!result) throw new Refused('match_not_found');
  return result;
}

export function matchRoutes({
  database,
  dataDir,
}: {
  database: Database;
  dataDir: string;
}): Route[] {
  const replays = new ReplaySender(database, dataDir);
  return [
    route({
      method: 'get',
      path: '/api/matches/:id',
      summary: "A finished match's result",
      access: 'public',
      answer: matchResultShape,
      handle: ({ param }) => findResult(database, param('id')),
    }),
    route({
      method: 'get',
      path: '/api/matches/:id/replay',
      summary: "A finished match's record, from which it can be played again",
      access: 'public',
      answer: replayShape,
      async handle({ param, network }) {
        const result = await findResult(database, param('id'));
        return new RawAnswer((request, response) =>
          replays.send(result, network, request, response),
        );
      },
    }),
  ];
}
