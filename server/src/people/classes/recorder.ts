import { randomUUID } from 'node:crypto';
import pRetry from 'p-retry';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Utterance } from '#shared/protocol/reports';
import { insertNew } from '#server/platform/database/connection';
import { isOutage } from '#server/platform/database/failures';
import type { Platform } from '#server/platform/platform';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import { EntryEntity } from './class-entities.ts';

/** With pauses that double from a second, this outlasts an outage of a quarter of an hour. */
const RETRIES = 10;

/** Writes what is said in a class to its record. */
export class Recorder {
  private readonly daily: RateLimiter;

  constructor(private readonly parts: Pick<Platform, 'clock' | 'database' | 'logger'>) {
    this.daily = RateLimiter.daily(parts.clock, LIMITS.entriesPerDay);
  }

  /** Refuses past the day's limit, so that nothing is said that the record lacks. */
  add(playerId: string, classes: string[], said: Pick<Utterance, 'kind' | 'text'>): void {
    if (classes.length === 0) return;
    if (!this.daily.take(playerId))
      throw new Refused('record_full', { limit: LIMITS.entriesPerDay });
    const { clock, database, logger } = this.parts;
    const at = Math.floor(clock.now());
    const rows = classes.map((classId) => ({ id: randomUUID(), classId, playerId, at, ...said }));
    pRetry(() => database.transaction((queries) => insertNew(queries, EntryEntity, rows)), {
      retries: RETRIES,
      unref: true,
      shouldRetry: ({ error }) => isOutage(error),
    }).catch((error: unknown) =>
      logger.warn({ err: error }, "A line of a class's record was lost"),
    );
  }
}
