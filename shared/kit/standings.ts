import type { Outcome } from './rules.ts';

/** How well a seat did. `merits` are compared in order, and more is better. */
export interface Performance {
  score: number;
  merits: readonly number[];
}

function isBetter(one: Performance, other: Performance): boolean {
  for (let index = 0; index < Math.max(one.merits.length, other.merits.length); index++) {
    const [mine, theirs] = [one.merits[index] ?? 0, other.merits[index] ?? 0];
    if (mine !== theirs) return mine > theirs;
  }
  return false;
}

/**
 * Turns the seats' performances into an outcome in which equals share a place.
 *
 * @example rankSeats(seats.map(({ score, forfeited }) => ({ score, merits: [forfeited ? 0 : 1, score] })))
 */
export function rankSeats(seats: readonly Performance[]): Outcome {
  return seats.map((seat) => ({
    place: 1 + seats.filter((other) => isBetter(other, seat)).length,
    score: seat.score,
  }));
}
