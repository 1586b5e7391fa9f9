import pTimeout from 'p-timeout';
import { describeFailure } from '../database/failures.ts';
import type { Logger } from 'pino';

/** Each step may take this share of the time that is left, and the last all of it. */
const SHARE = 0.5;

/** Takes every step in turn within a deadline. One that fails or hangs is logged and left behind. */
export async function inSteps(
  logger: Logger,
  ms: number,
  steps: Record<string, () => Promise<unknown>>,
): Promise<void> {
  const end = performance.now() + ms;
  const all = Object.entries(steps);
  for (const [index, [name, step]] of all.entries()) {
    const allowed = (end - performance.now()) * (index === all.length - 1 ? 1 : SHARE);
    await pTimeout(step(), { milliseconds: Math.max(1, Math.round(allowed)) }).catch(
      (error: unknown) => {
        logger.warn(`Could not ${name}: ${describeFailure(error)}`);
      },
    );
  }
}
