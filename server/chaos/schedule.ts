import { SeededRandom, seedFrom } from '#shared/kit/random';
import { SECOND } from '#server/platform/time/clock';

export const FAULT_KINDS = [
  'kill',
  'kill-both',
  'stop',
  'stall',
  'freeze',
  'postgres',
  'redis',
  'kill-without-postgres',
  'stop-without-postgres',
  'kill-without-redis',
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** Each kind of fault: what the report calls it, and the range of seconds for which it lasts. */
export const FAULTS: Record<FaultKind, { title: string; seconds: [number, number] }> = {
  kill: { title: 'kill -9 a server', seconds: [0, 8] },
  'kill-both': { title: 'kill -9 both servers', seconds: [0, 2] },
  stop: { title: 'SIGTERM a server', seconds: [0, 2] },
  stall: { title: 'pause a server within its lease', seconds: [1, 3] },
  freeze: { title: 'pause a server past its lease', seconds: [7, 10] },
  postgres: { title: 'restart PostgreSQL', seconds: [1, 7] },
  redis: { title: 'restart Redis', seconds: [0, 4] },
  'kill-without-postgres': { title: 'kill -9 a server while PostgreSQL is away', seconds: [3, 6] },
  'stop-without-postgres': { title: 'SIGTERM a server while PostgreSQL is away', seconds: [3, 6] },
  'kill-without-redis': { title: 'kill -9 a server while Redis is away', seconds: [1, 4] },
};

const CALM_SECONDS = [2, 5] as const;

export interface Fault {
  kind: FaultKind;
  /** Which of the two, where the fault is one server's. */
  server: number;
  /** Undisturbed play before it. */
  calmMs: number;
  lastsMs: number;
}

/** Faults without end, in rounds that hold each kind once. */
export function* schedule(seed: string, kinds: readonly FaultKind[]): Generator<Fault, never> {
  const random = new SeededRandom(seedFrom(`${seed}/schedule`));
  const within = ([least, most]: readonly [number, number]): number =>
    least * SECOND + random.int((most - least) * SECOND);
  for (;;) {
    for (const kind of random.shuffle(kinds)) {
      const lastsMs = within(FAULTS[kind].seconds);
      yield { kind, server: random.int(2), calmMs: within(CALM_SECONDS), lastsMs };
    }
  }
}
