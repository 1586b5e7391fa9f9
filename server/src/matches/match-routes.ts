import { Refused } from '#shared/protocol/errors';
import { matchResultShape, replayShape } from '#shared/protocol/matches';
import type { MatchResult, Replay } from '#shared/protocol/matches';
import { replayChecksum } from '#shared/replay/replay-checksum';
import type { Database } from '../database/database.ts';
import { route } from '../http/route.ts';
import type { Route } from '../http/route.ts';
import { RecordEntity } from './match-entities.ts';
import { readResult } from './read-result.ts';
import { unpackRecord } from './record-packing.ts';

async function findResult(database: Database, id: string): Promise<MatchResult> {
  const result = await database.read((queries) => readResult(queries, id));
  if (!result) throw new Refused('match_not_found');
  return result;
}

async function findReplay(database: Database, id: string): Promise<Replay> {
  const result = await findResult(database, id);
  const { gzip, seedHash } = await database.read((queries) =>
    queries.findOneByOrFail(RecordEntity, { matchId: result.id }),
  );
  const replay = { ...(await unpackRecord(gzip)), id: result.id, seedHash, result };
  return { ...replay, checksum: replayChecksum(replay) };
}

export function matchRoutes({ database }: { database: Database }): Route[] {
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
      handle: ({ param }) => findReplay(database, param('id')),
    }),
  ];
}
