import type { Outcome } from '#shared/kit/rules';

/** A room's one match, as a tournament has arranged it. */
export interface Fixture {
  /** The tournament's code. */
  tournament: string;
  /** Chosen beforehand, so that the result can be found after a restart. */
  matchId: string;
}

/** The match is over, and stored if it has an outcome; null when the game failed. */
export interface FixtureEnd extends Fixture {
  outcome: Outcome | null;
  /** Nobody came back after a server fault, so the outcome says nothing. */
  abandoned?: boolean;
}
