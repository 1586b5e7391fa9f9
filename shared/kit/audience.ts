import type { GameEvent } from './rules.ts';

/** Whether a seat, or with none a spectator, may hear an event. */
export function mayHear({ audience }: GameEvent, seat: number | undefined): boolean {
  return !audience || (seat !== undefined && audience.includes(seat));
}
