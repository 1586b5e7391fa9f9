import { serverInfoShape } from '#shared/protocol/server-info';
import { PROTOCOL_HEADER, PROTOCOL_VERSION } from '#shared/protocol/version';
import { errorShape } from '../net/api.ts';

const TIMEOUT_MS = 5000;

/** The most telling first. Each has its text under `desktop.problems`. */
const PROBLEMS = ['otherVersion', 'notArcadeHub', 'noAnswer'] as const;
type Problem = (typeof PROBLEMS)[number];

/** Sends no token: nothing is known yet of whoever is there. */
async function problemAt(origin: string, stop: AbortSignal): Promise<Problem | undefined> {
  const url = `${origin}/api/server`;
  const signal = AbortSignal.any([stop, AbortSignal.timeout(TIMEOUT_MS)]);
  try {
    const headers = { [PROTOCOL_HEADER]: String(PROTOCOL_VERSION) };
    const response = await fetch(url, { headers, signal, redirect: 'error' });
    const answer: unknown = await response.json();
    if (response.ok && serverInfoShape.safeParse(answer).success) return undefined;
    const code = errorShape.safeParse(answer).data?.error.code;
    return code === 'update_required' ? 'otherVersion' : 'notArcadeHub';
  } catch {
    // A site that does not let this page read it fails just as silence does, unless asked blindly.
    return fetch(url, { mode: 'no-cors', signal }).then(
      () => 'notArcadeHub',
      () => 'noAnswer',
    );
  }
}

/** Asks all at once, and takes the earliest in the list that is an ArcadeHub of our protocol. */
export async function findServer(
  origins: readonly string[],
): Promise<{ origin: string } | { problem: Problem }> {
  const stop = new AbortController();
  const tries = origins.map((origin) => ({ origin, asked: problemAt(origin, stop.signal) }));
  const problems: Problem[] = [];
  for (const { origin, asked } of tries) {
    const problem = await asked;
    if (problem === undefined) {
      stop.abort();
      return { origin };
    }
    problems.push(problem);
  }
  return { problem: PROBLEMS.find((known) => problems.includes(known)) ?? 'noAnswer' };
}
