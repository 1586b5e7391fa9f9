import type { FinishedMatch } from '#server/records/matches/finished-match';
import type { Rebuilt } from '../journal/recovery.ts';
import type { Entrant } from './entrant.ts';
import type { RoomPlan } from './room-plan.ts';
import type { ScheduledMatch } from './scheduled-match.ts';

/** How a room begins. Plain JSON. */
export interface Opening {
  plan: RoomPlan;
  source: FinishedMatch['source'];
  /** Seated from the start. */
  entrants: Entrant[];
  fixture?: ScheduledMatch;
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
