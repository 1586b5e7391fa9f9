import type { Freezes } from '#server/people/classes/freezes';
import type { Evictions } from '#server/people/players/eviction';
import type { Speech } from '#server/people/social/speech';
import type { PlayerMessages } from '#server/people/social/subject';
import type { Viewers } from '#server/people/social/viewers';
import type { Platform } from '#server/platform/platform';
import type { Topic } from '#server/platform/sockets/topic';
import type { RoomRunner } from '#server/play/directory/room-runner';
import type { SeatRegistry } from '#server/play/registry/seat-registry';
import type { ScheduledMatchEnd } from '#server/play/rooms/room-options';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Ratings } from '#server/records/ratings/ratings';
import type { Results } from '#server/records/results/results';

/** What tournaments use of the rest of the server. */
export interface Parts extends Pick<
  Platform,
  'backplane' | 'clock' | 'database' | 'logger' | 'membership' | 'settings'
> {
  freezes: Freezes;
  gameContent: GameContent;
  games: readonly InstalledGame[];
  speech: Speech;
  viewers: Viewers;

  ratings: Ratings;
  results: Results;
  seatRegistry: SeatRegistry;
  /** Those of these players who are in any process's lobby. */
  inLobby: (playerIds: string[]) => Promise<Set<string>>;
  runner: RoomRunner;
  evictions: Evictions;
  matchEnds: Topic<ScheduledMatchEnd>;
  playerMessages: PlayerMessages;
  /** Has the other processes look at a tournament now, and not at their next sweep. */
  changes: Topic<{ code: string; from: string }>;
  /** The code of a tournament whose followers have something new to see. */
  news: Topic<string>;
}
