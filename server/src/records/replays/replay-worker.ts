import { parentPort } from 'node:worker_threads';
import { gunzipSync, gzipSync } from 'node:zlib';
import { hashSeed } from '#shared/kit/random';
import { recordShape } from '#shared/kit/record';
import type { MatchResult } from '#shared/protocol/matches';
import { replayChecksum } from '#shared/replay/replay-checksum';
import { lowerPriority } from '#server/platform/jobs/start-worker';

export interface ReplayParts {
  /** The stored record. */
  gzip: Uint8Array;
  seedHash: string;
  result: MatchResult;
}

/** @returns the compressed replay; undefined when the record is damaged, or another match's */
function assemble({ gzip, seedHash, result }: ReplayParts): Uint8Array | undefined {
  try {
    const record = recordShape.parse(JSON.parse(gunzipSync(gzip).toString()));
    if (hashSeed(record.seed) !== seedHash) return undefined;
    const replay = { ...record, id: result.id, seedHash, result };
    return gzipSync(JSON.stringify({ ...replay, checksum: replayChecksum(replay) }));
  } catch {
    return undefined;
  }
}

lowerPriority();
parentPort?.on('message', (parts: ReplayParts) => parentPort?.postMessage(assemble(parts)));
