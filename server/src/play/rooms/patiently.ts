import { setTimeout } from 'node:timers/promises';
import { Refused } from '#shared/protocol/errors';

/** Long enough for a lease to run out and the match to be rebuilt, and short of a client's timeout. */
const PATIENCE_MS = 9000;
const RETRY_MS = 200;

/** Waits for a room that is moving to another process, so that its players are in as soon as it is. */
export async function patiently<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  const since = performance.now();
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const moving = error instanceof Refused && error.refusal.code === 'room_unavailable';
      if (!moving || performance.now() - since > PATIENCE_MS) throw error;
      await setTimeout(RETRY_MS);
    }
  }
}
