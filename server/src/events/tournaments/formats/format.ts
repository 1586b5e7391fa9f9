import { at } from '#shared/kit/at';
import type { Rest, TournamentMatch } from '#shared/protocol/tournaments';
import type { Series } from '../series.ts';
import type { Terms } from '../tournament-entities.ts';

/** A seed; `bye` where nobody will ever come; `unknown` where it is not yet decided who does. */
export type Side = number | 'bye' | 'unknown';

export interface Pairing extends Pick<TournamentMatch, 'bracket' | 'round'> {
  sides: Side[];
  /** Given once its entrants are known and free. An undecided one is then played. */
  series?: Series;
}

/** All that a format knows of a tournament. */
export interface Field {
  /** By seed. */
  entrants: readonly { withdrawn: boolean; rest: Rest | null }[];
  /** By slot. One with no seeds was struck off. */
  results: readonly (Series | undefined)[];
  terms: Terms;
  clock: { playedMs: number };
  /** What these seeds have played in this slot, or a new series. Withdrawals are decided in it. */
  seriesOf(slot: number, seeds: number[]): Series;
}

export interface Standing {
  /** What it is ranked by, the first figure first. More is better, and equals share a place. */
  merit: number[];
  /** Has no match left to play. */
  out: boolean;
  points?: number;
  tieBreak?: number;
  streak?: number;
}

/** For a format that pairs as it goes. */
export interface Draw {
  /** The series to add now. One of a single seed is a bye. @param isHere whether they are known to be connected and free */
  next(
    field: Field,
    pairings: readonly Pairing[],
    isHere: (seed: number) => boolean,
  ): Pick<Series, 'seeds' | 'round' | 'drawnAt'>[];
  /** Whether it goes on when no series is left to play. */
  goesOn(field: Field): boolean;
  takesLateEntry(field: Field): boolean;
}

/** Who meets whom, and who leads. All are pure functions, called again after every change. */
export interface Format {
  /** Each series needs a winner. */
  knockout: boolean;
  draw?: Draw;
  /** A pairing's index is its slot, which must stay the same as results come in. */
  pairings(field: Field): Pairing[];
  /** By seed. */
  standings(field: Field, pairings: readonly Pairing[]): Standing[];
}

/** The pairings of a format with a `draw` are the series that it has drawn. */
export function drawnPairings(field: Field): Pairing[] {
  return field.results.map((stored, slot) => {
    const { seeds = [], round = 1 } = stored ?? {};
    const sides: Side[] = seeds.length === 1 ? [...seeds, 'bye'] : seeds;
    return {
      bracket: 'league',
      round,
      sides,
      series: seeds.length > 0 ? field.seriesOf(slot, seeds) : undefined,
    };
  });
}

/** By seed, the sum of the opponents' points: Buchholz's tie-break. */
export function opponentsPoints(pairings: readonly Pairing[], points: readonly number[]): number[] {
  const sums = points.map(() => 0);
  for (const { series } of pairings) {
    if (!series?.decision || series.decision.missed) continue;
    const total = series.seeds.reduce((sum, seed) => sum + at(points, seed), 0);
    for (const seed of series.seeds) sums[seed] = at(sums, seed) + total - at(points, seed);
  }
  return sums;
}
