import type { TournamentMatch } from '#shared/protocol/tournaments';
import type { Series } from './series.ts';

/** A seed; `bye` where nobody will ever come; `unknown` where it is not yet decided who does. */
export type Side = number | 'bye' | 'unknown';

/** A place in the bracket for one series. */
export interface Slot {
  id: number;
  bracket: TournamentMatch['bracket'];
  round: number;
  sides: [Side, Side];
}

export interface Pairing {
  slot: number;
  seeds: [number, number];
}

/** Who meets whom. It knows entrants only as seeds. */
export interface Bracket {
  readonly slots: readonly Slot[];
  /** The undecided slots whose two entrants have finished all that comes before. */
  ready(): Pairing[];
  /** For a ready slot. `winner` is null only in a round robin. */
  decide(slot: number, winner: number | null): Promise<void>;
  /** By seed. */
  standings(series: readonly Series[]): { place: number; out: boolean }[];
}
