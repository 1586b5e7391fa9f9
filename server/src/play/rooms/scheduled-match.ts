/** A room's one match, as a tournament has arranged it. */
export interface ScheduledMatch {
  /** The tournament's code. */
  tournament: string;
  /** Chosen beforehand, and the id of its room's row too, so that any director can find the game. */
  matchId: string;
}

/** The match is over. This only hurries the director, which takes a result from the database. */
export interface ScheduledMatchEnd extends ScheduledMatch {
  /** No result will be stored. */
  failed: boolean;
}
