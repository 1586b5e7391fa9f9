import type { TournamentMatch } from '#shared/protocol/tournaments';
import type { Series } from '../series.ts';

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
  entrants: readonly { withdrawn: boolean }[];
  /** What these seeds have played in this slot, or a new series. Withdrawals are decided in it. */
  seriesOf(slot: number, seeds: number[]): Series;
}

export interface Standing {
  /** What it is ranked by, the first figure first. More is better, and equals share a place. */
  merit: number[];
  /** Has no match left to play. */
  out: boolean;
}

/** Who meets whom, and who leads. Both are pure functions, called again after every change. */
export interface Format {
  /** Each series needs a winner. */
  knockout: boolean;
  /** A pairing's index is its slot, which must stay the same as results come in. */
  pairings(field: Field): Pairing[];
  /** By seed. */
  standings(field: Field, pairings: readonly Pairing[]): Standing[];
}
