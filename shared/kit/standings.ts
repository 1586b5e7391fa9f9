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

/**
 * The same for a match that may have teams. A team's merits are the sums of its seats', and its
 * seats share its place, as in 1, 1, 3, 3. Each keeps its own score.
 */
export function rankTeams(
  seats: readonly Performance[],
  teams: readonly number[] | undefined,
): Outcome {
  const perTeam = (members: Performance[]): readonly number[] =>
    members
      .map(({ merits }) => merits)
      .reduce((sums, merits) => sums.map((sum, index) => sum + (merits[index] ?? 0)));
  if (!teams) return rankSeats(seats);
  return rankSeats(
    seats.map(({ score }, seat) => ({
      score,
      merits: perTeam(seats.filter((_, other) => teams[other] === teams[seat])),
    })),
  );
}

/** The outcome of a match that all seats win or lose together. It moves no rating. */
export function together(won: boolean, scores: readonly number[]): Outcome {
  return scores.map((score) => ({ place: 1, score, won }));
}

interface Placed {
  place: number | null;
  team?: number | null;
  won?: boolean;
}

/** First place with no rival beside it is a win, and with one a draw. With no rival there is no verdict. */
export function verdictFor(
  own: Placed,
  all: readonly Placed[],
): 'win' | 'draw' | 'loss' | undefined {
  if (own.won !== undefined) return own.won ? 'win' : 'loss';
  const rivals = all.filter(
    (other) => other !== own && (typeof own.team !== 'number' || other.team !== own.team),
  );
  if (rivals.length === 0) return undefined;
  if (own.place !== 1) return 'loss';
  return rivals.some(({ place }) => place === 1) ? 'draw' : 'win';
}
