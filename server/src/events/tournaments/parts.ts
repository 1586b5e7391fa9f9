import type { Freezes } from '#server/people/classes/freezes';
import type { Evictions } from '#server/people/players/eviction';
import type { Speech } from '#server/people/social/speech';
import type { PlayerMessages } from '#server/people/social/subject';
import type { Viewers } from '#server/people/social/viewers';
import type { Platform } from '#server/platform/platform';
import type { Topic } from '#server/platform/sockets/topic';
import type { RoomRunner } from '#server/play/directory/room-runner';
import type { ScheduledMatchEnd } from '#server/play/rooms/room-options';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Ratings } from '#server/records/ratings/ratings';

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
  runner: RoomRunner;
  evictions: Evictions;
  matchEnds: Topic<ScheduledMatchEnd>;
  playerMessages: PlayerMessages;
  /** Has the other processes look at a tournament now, and not at their next sweep. */
  changes: Topic<{ code: string; from: string }>;
}
