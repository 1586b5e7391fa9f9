import type { Outcome } from './rules.ts';

/** How well a seat did. `merits` are compared in order, and more is better. */
export interface Performance {
  score: number;
  merits: readonly number[];
}

function isBetter(one: Performance, other: Performance): boolean {
  for (const [index, merit] of one.merits.entries()) {
    const difference = merit - (other.merits[index] ?? 0);
    if (difference !== 0) return difference > 0;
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
