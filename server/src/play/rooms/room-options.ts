import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { Rebuilt } from '../journal/recovery.ts';
import type { RatedPlayer } from '../registry/rated-player.ts';
import type { RoomPlan } from '../registry/room-plan.ts';

/** A room's one match, as a tournament has arranged it. */
export interface ScheduledMatch {
  /** The tournament's code. */
  tournament: string;
  /** Chosen beforehand, and the id of its room's row too, so that any process can find the match. */
  matchId: string;
  /** Who named the tournament. */
  hostId?: string | null;
}

/** The match is over. This only hurries the tournament, which takes a result from the database. */
export interface ScheduledMatchEnd extends ScheduledMatch {
  /** No result will be stored. */
  failed: boolean;
}

/** How a room begins. Plain JSON. */
export interface Opening {
  plan: RoomPlan;
  source: FinishedMatch['source'];
  /** Seated from the start. */
  entrants: RatedPlayer[];
  scheduled?: ScheduledMatch;
  /** A party that begins as soon as someone is there. */
  beginsAtOnce?: boolean;
  /** Whose share of the process's rooms it takes. Tournaments have none, and so share one. */
  network?: string;
}

/** What `onCreate` is given. Plain JSON, since the room may be opened in another process. */
export interface RoomOptions extends Opening {
  code: string;
  /** Of its row in `lobbies`. */
  lobbyId: string;
  /** Who opened it; null in a quick match and in a tournament. */
  ownerId: string | null;
  /** The room that the code led to before; null when none did. */
  lastRoomId?: string | null;
  /** Where it is to run. */
  processId?: string;
  /** The match to go on with. It is no JSON, so such a room is opened where it was rebuilt. */
  rebuilt?: Rebuilt;
}
