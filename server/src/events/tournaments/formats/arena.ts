import { at } from '#shared/kit/at';
import { LIMITS } from '#shared/protocol/limits';
import { STREAK_WINS } from '#shared/protocol/tournament-timing';
import { MINUTE, SECOND } from '#server/platform/time/clock';
import { placesIn, POINTS, resultFor, type Series } from '../series.ts';
import type { Terms } from '../tournament-entities.ts';
import { drawnPairings, opponentsPoints, type Field, type Format, type Pairing } from './format.ts';

/** No match is drawn this close to the bell. */
const LAST_CALL_MS = 10 * SECOND;
/** While others play, how long two wait for a new opponent before their first rematch, and before any further one. */
const REMATCH_WAIT_MS = { first: SECOND, further: 20 * SECOND };

interface Tally {
  seed: number;
  points: number;
  wins: number;
  streak: number;
  isPlaying: boolean;
  /** The last series that counted for them, and whether the one before it was against the same. */
  last?: Series;
  wasRematch?: boolean;
}

export function timeLeft({ terms, clock }: Field): number {
  return (terms.minutes ?? 0) * MINUTE - clock.playedMs;
}

export const isLastCall = (field: Field): boolean => timeLeft(field) < LAST_CALL_MS;

/** Two for each rival left behind and one for each equalled, as if the match had the usual seats. */
function pointsFor(series: Series, seed: number, seats: number): number {
  const { decision, seeds } = series;
  if (decision?.unattended || decision?.missed) return 0;
  const rivals = [...(placesIn(series) ?? [])];
  const [own = 0] = rivals.splice(seeds.indexOf(seed), 1);
  const won = rivals.reduce(
    (sum, place) => sum + (place > own ? POINTS.wins : place === own ? POINTS.draws : 0),
    0,
  );
  return Math.round((won * (seats - 1)) / rivals.length);
}

function talliesOf({ entrants, terms }: Field, pairings: readonly Pairing[]): Tally[] {
  const tallies = entrants.map((_, seed): Tally => ({
    seed,
    points: 0,
    wins: 0,
    streak: 0,
    isPlaying: false,
  }));
  for (const { series } of pairings) {
    if (!series) continue;
    const isEarned =
      series.decision?.verdict === 'corrected' || series.matches.some(({ thrown }) => !thrown);
    for (const seed of series.seeds) {
      const [tally, result] = [at(tallies, seed), resultFor(series, seed)];
      tally.isPlaying = !series.decision;
      if (!result) continue;
      tally.points +=
        pointsFor(series, seed, terms.seats.usual) * (tally.streak >= STREAK_WINS ? 2 : 1);
      tally.wins += Number(result === 'wins');
      tally.streak = result === 'wins' ? tally.streak + Number(isEarned) : 0;
      tally.wasRematch = series.seeds.every((other) => tally.last?.seeds.includes(other));
      tally.last = series;
    }
  }
  return tallies;
}

const freeAt = ({ last }: Tally): number => last?.freeAt ?? 0;

/** How many in a group would meet a last opponent. */
function repeatsIn(group: Tally[]): number {
  return group.filter((one) =>
    group.some((other) => other !== one && one.last?.seeds.includes(other.seed)),
  ).length;
}

/** As even as can be. Someone is left over only where the game has no seat for them. */
function groupSizes(count: number, { usual, min, max }: Terms['seats']): number[] {
  const groups = Math.min(Math.ceil(count / usual), Math.floor(count / min));
  const seated = Math.min(count, groups * max);
  return Array.from({ length: groups }, (_, index) => Math.floor((seated + index) / groups));
}

/** Neighbours in the standings sit together, and change places with the next group to avoid a last opponent. */
function group(free: Tally[], seats: Terms['seats']): Tally[][] {
  const sizes = groupSizes(free.length, seats);
  const ranked = free
    .toSorted((one, other) => freeAt(one) - freeAt(other))
    .slice(
      0,
      sizes.reduce((sum, size) => sum + size, 0),
    )
    .sort((one, other) => other.points - one.points || one.seed - other.seed);
  const groups = sizes.map((size) => ranked.splice(0, size));
  for (let index = 1; index < groups.length; index++) {
    for (const one of [...at(groups, index - 1).keys()].reverse()) {
      for (const other of at(groups, index).keys()) {
        const [upper, lower] = [at(groups, index - 1), at(groups, index)];
        const swapped = [
          upper.with(one, at(lower, other)),
          lower.with(other, at(upper, one)),
        ] as const;
        if (repeatsIn(swapped[0]) + repeatsIn(swapped[1]) < repeatsIn(upper) + repeatsIn(lower))
          groups.splice(index - 1, 2, ...swapped);
      }
    }
  }
  return groups;
}

/** Everyone who is here plays again and again until the bell. */
export const arena: Format = {
  knockout: false,
  pairings: drawnPairings,

  draw: {
    goesOn: (field) => timeLeft(field) > 0,
    takesLateEntry: (field) => !isLastCall(field),

    next(field, pairings, isHere) {
      if (isLastCall(field) || pairings.length >= LIMITS.arenaMatches) return [];
      const now = field.clock.playedMs;
      const active = talliesOf(field, pairings).filter(({ seed }) => {
        const { withdrawn, rest } = at(field.entrants, seed);
        return !withdrawn && rest === null;
      });
      const idle = active.filter(({ isPlaying }) => !isPlaying);
      const free = idle.filter((one) => freeAt(one) <= now && isHere(one.seed));
      const longestWait = now - Math.min(...free.map(freeAt));
      const someoneIsNearlyFree = idle.some(
        (one) => freeAt(one) > now && freeAt(one) < now + 5 * SECOND,
      );

      function shouldWait(seats: Tally[]): boolean {
        if (repeatsIn(seats) < seats.length || longestWait >= REMATCH_WAIT_MS.further) return false;
        if (someoneIsNearlyFree) return true;
        const patience = seats.some(({ wasRematch }) => wasRematch) ? 'further' : 'first';
        return active.length > free.length && longestWait < REMATCH_WAIT_MS[patience];
      }
      const groups = group(free, field.terms.seats);
      if (groups.length === 1 && groups.every(shouldWait)) return [];
      return groups.map((seats) => ({ seeds: seats.map(({ seed }) => seed), drawnAt: now }));
    },
  },

  standings(field, pairings) {
    const tallies = talliesOf(field, pairings);
    const ties = opponentsPoints(
      pairings,
      tallies.map(({ points }) => points),
    );
    return tallies.map(({ seed, points, wins, streak }) => {
      const tieBreak = at(ties, seed);
      return { merit: [points, wins, tieBreak], points, tieBreak, streak, out: false };
    });
  },
};
