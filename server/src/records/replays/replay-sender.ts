import { setTimeout as delay } from 'node:timers/promises';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';
import type { Worker } from 'node:worker_threads';
import { createGunzip } from 'node:zlib';
import AsyncLock from 'async-lock';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { MatchResult } from '#shared/protocol/matches';
import type { Database } from '#server/platform/database/connection';
import { startWorker } from '#server/platform/jobs/start-worker';
import { SECOND } from '#server/platform/time/clock';
import { readRecord } from '../matches/record-archive.ts';
import type { ReplayParts } from './replay-worker.ts';

/** Holds ten of the longest possible matches, or thousands of usual ones. */
const CACHE_BYTES = 32 * 1024 * 1024;
/** What one address is sent at most: 20 MB a second. */
const BYTES_PER_MS = 20_000;
const WORKER_IDLE_MS = 10 * SECOND;

/**
 * Sends replays as compressed bytes. A stored record has no names, so a worker joins it to the
 * result. The bytes are kept under a hash of that result, which a rename or a deletion changes.
 */
export class ReplaySender {
  private readonly cache = new LRUCache<string, Uint8Array>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
  });
  private readonly locks = new AsyncLock({ maxPending: Infinity });
  private worker: Worker | undefined;
  private restUntil = 0;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly dataDir: string,
  ) {}

  async send(
    result: MatchResult,
    network: string,
    request: Request,
    response: Response,
  ): Promise<void> {
    const hash = createHash('sha256').update(JSON.stringify(result)).digest('base64url');
    const headers = { ETag: `W/"${hash}"`, 'Cache-Control': 'private, no-cache' };
    response.vary('Accept-Encoding');
    if (request.get('If-None-Match')?.includes(hash)) {
      response.set(headers).status(304).end();
      return;
    }
    const build = async (): Promise<Uint8Array | undefined> =>
      this.cache.get(hash) ?? (response.closed ? undefined : this.build(hash, result));
    const gzip =
      this.cache.get(hash) ??
      (await this.inTurn(`build ${network}`, () => this.locks.acquire('worker', build)));
    if (!gzip) return;
    await this.inTurn(`send ${network}`, () => delay(gzip.length / BYTES_PER_MS));
    if (request.acceptsEncodings('gzip')) {
      response
        .set({ ...headers, 'Content-Encoding': 'gzip' })
        .type('json')
        .end(gzip);
      return;
    }
    await this.inTurn(`unpack ${network}`, () =>
      // It fails only when the caller has gone.
      pipeline([gzip], createGunzip(), response.set(headers).type('json')).catch(() => undefined),
    );
  }

  /** An address has one job under way at a time, so that its long line delays nobody else. */
  private inTurn<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    let started = false;
    const start = (): Promise<Result> => ((started = true), job());
    return this.locks
      .acquire(key, start, { maxPending: LIMITS.waitingReplays })
      .catch((error: unknown) => {
        throw started ? error : new Refused('server_busy');
      });
  }

  private async build(hash: string, result: MatchResult): Promise<Uint8Array> {
    const parts: ReplayParts = {
      ...(await readRecord(this.database, this.dataDir, result)),
      result,
    };
    clearTimeout(this.idleTimer);
    // The worker rests as long as it worked, so it takes half a core at most.
    await delay(Math.max(0, this.restUntil - performance.now()));
    const began = performance.now();
    const worker = (this.worker ??= startWorker(new URL('replay-worker', import.meta.url)).once(
      'error',
      () => (this.worker = undefined),
    ));
    worker.postMessage(parts);
    const gzip = (await once(worker, 'message')).find(Boolean) as unknown;
    worker.unref();
    this.restUntil = 2 * performance.now() - began;
    // Ending it gives back the memory that a long match took.
    this.idleTimer = setTimeout(() => {
      this.worker = undefined;
      void worker.terminate();
    }, WORKER_IDLE_MS).unref();
    if (!(gzip instanceof Uint8Array)) throw new Refused('replay_missing');
    this.cache.set(hash, gzip);
    return gzip;
  }
}
