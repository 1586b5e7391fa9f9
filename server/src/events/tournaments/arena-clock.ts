import * as z from 'zod';
import type { TournamentView } from '#shared/protocol/tournaments';
import { MINUTE, SECOND } from '#server/platform/time/clock';
import { termsOf, type TournamentRow } from './tournament-entities.ts';

/** A longer gap between two readings was an outage, of which only this much counts. */
const MAX_STEP_MS = 4 * SECOND;

const clockShape = z.object({
  playedMs: z.number().default(0),
  /** The process that keeps it while it runs, and that process's time at the last reading. */
  keeper: z.object({ id: z.string(), at: z.number() }).optional(),
});
export type ArenaClock = z.infer<typeof clockShape>;

export function clockOf({ clock }: TournamentRow): ArenaClock {
  return clockShape.parse(JSON.parse(clock ?? '{}'));
}

function playedBy({ playedMs, keeper }: ArenaClock, now: number): number {
  return playedMs + (keeper ? Math.min(Math.max(0, now - keeper.at), MAX_STEP_MS) : 0);
}

/** Only its keeper moves it on, so no two processes' times are compared, and a restart costs none. */
export function readClock(
  clock: ArenaClock,
  now: number,
  membership: { id: string; holdsLease(id: string): boolean },
): Required<ArenaClock> {
  const { playedMs, keeper } = clock;
  const own = { id: membership.id, at: now };
  if (keeper?.id === own.id) return { playedMs: playedBy(clock, now), keeper: own };
  return { playedMs, keeper: keeper && membership.holdsLease(keeper.id) ? keeper : own };
}

export function shownClock(row: TournamentRow, now: number): TournamentView['clock'] {
  const [{ minutes }, clock] = [termsOf(row), clockOf(row)];
  if (minutes === undefined) return null;
  const isOver = row.status === 'finished' || row.status === 'cancelled';
  const leftMs = isOver ? 0 : Math.max(0, Math.ceil(minutes * MINUTE - playedBy(clock, now)));
  return { leftMs, running: leftMs > 0 && clock.keeper !== undefined };
}
