import type { Refusal } from '#shared/kit/rules';
import { OUTAGES as SERVER_OUTAGES } from '#shared/protocol/outages';
import { backOffMs, MAX_SEATED_DELAY_MS, type Retry } from './back-off.ts';
import { failedWith } from './failure.ts';

const OUTAGES: readonly string[] = [
  'unreachable',
  'connection_lost',
  ...Object.keys(SERVER_OUTAGES),
];

/** Whether a refusal says only that the server, or something behind it, is away for now. */
export function isOutage({ code }: Refusal): boolean {
  return OUTAGES.includes(code);
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
  });
}

/** Does `work` again for as long as an outage is what stops it, or until the signal aborts. */
export async function retryDuringOutage<T>(
  work: () => Promise<T>,
  signal: AbortSignal,
  onRetry?: (retry: Retry) => void,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (signal.aborted || !failedWith(error, ...OUTAGES)) throw error;
    }
    const waitMs = backOffMs(tries, MAX_SEATED_DELAY_MS);
    onRetry?.({ attempt: tries + 1, waitMs, seatHeld: false });
    await wait(waitMs, signal);
    signal.throwIfAborted();
  }
}
