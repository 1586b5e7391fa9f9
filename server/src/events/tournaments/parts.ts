import type { Summons } from '#shared/protocol/tournaments';
import type { Evictions } from '#server/people/players/eviction';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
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
  gameContent: GameContent;
  games: readonly InstalledGame[];
  profanity: ProfanityFilter;
  ratings: Ratings;
  runner: RoomRunner;
  evictions: Evictions;
  matchEnds: Topic<ScheduledMatchEnd>;
  summonses: Topic<{ playerId: string; summons: Summons }>;
  /** Has the other processes look at a tournament now, and not at their next sweep. */
  changes: Topic<{ code: string; from: string }>;
}
