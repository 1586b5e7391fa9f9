import { setTimeout as pause } from 'node:timers/promises';

const POLL_MS = 2;
/** Only so that a failing test says what it waited for. */
const PATIENCE_MS = 30_000;

/** Waits for a condition. */
export async function until(holds: () => boolean | Promise<boolean>, what: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await pause(POLL_MS);
  }
}
