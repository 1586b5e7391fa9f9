import pRetry from 'p-retry';
import { Refused } from '#shared/protocol/errors';

/** Long enough for a lease to run out and the match to be rebuilt, and short of a client's timeout. */
const MOVE_TIMEOUT_MS = 9000;
const RETRY_MS = 200;

/** Waits for a room that is moving to another process, so that its players are in as soon as it is. */
export function retryWhileMoving<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  return pRetry(attempt, {
    retries: Infinity,
    factor: 1,
    minTimeout: RETRY_MS,
    maxRetryTime: MOVE_TIMEOUT_MS,
    shouldRetry: ({ error }) =>
      error instanceof Refused && error.refusal.code === 'room_unavailable',
  });
}
