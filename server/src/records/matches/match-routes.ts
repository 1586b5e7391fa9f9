import { Refused } from '#shared/protocol/errors';
import { matchResultShape, replayShape } from '#shared/protocol/matches';
import type { MatchResult, Replay } from '#shared/protocol/matches';
import { replayChecksum } from '#shared/replay/replay-checksum';
import type { Database } from '#server/platform/database/database';
import { route } from '#server/platform/http/route';
import type { Route } from '#server/platform/http/route';
import { readResult } from './read-result.ts';
import { readRecord } from './record-archive.ts';

async function findResult(database: Database, id: string): Promise<MatchResult> {
  const result = await database.read((queries) => readResult(queries, id));
  if (!result) throw new Refused('match_not_found');
  return result;
}

async function findReplay(database: Database, dataDir: string, id: string): Promise<Replay> {
  const result = await findResult(database, id);
  const match = { id: result.id, endedAt: Date.parse(result.endedAt) };
  const { record, seedHash } = await readRecord(database, dataDir, match);
  const replay = { ...record, id: result.id, seedHash, result };
  return { ...replay, checksum: replayChecksum(replay) };
}

export function matchRoutes({
  database,
  dataDir,
}: {
  database: Database;
  dataDir: string;
}): Route[] {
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
      handle: ({ param }) => findReplay(database, dataDir, param('id')),
    }),
  ];
}
