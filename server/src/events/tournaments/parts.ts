import type { Summons } from '#shared/protocol/tournaments';
import type { Backplane } from '#server/platform/cluster/backplane';
import type { Membership } from '#server/platform/cluster/membership';
import type { Database } from '#server/platform/database/database';
import type { Settings } from '#server/platform/settings/settings';
import type { Topic } from '#server/platform/sockets/topic';
import type { Logger } from '#server/platform/telemetry/logger';
import type { Clock } from '#server/platform/time/clock';
import type { Eviction } from '#server/people/players/eviction';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
import type { InstalledGame } from '#server/records/games/catalog';
import type { GameContent } from '#server/records/games/game-content';
import type { Ratings } from '#server/records/ratings/ratings';
import type { RoomRunner } from '#server/play/rooms/room-runner';
import type { ScheduledMatchEnd } from '#server/play/rooms/scheduled-match';

/** What tournaments use of the rest of the server. */
export interface Parts {
  backplane: Pick<Backplane, 'status'>;
  clock: Clock;
  database: Database;
  gameContent: GameContent;
  games: readonly InstalledGame[];
  logger: Logger;
  membership: Membership;
  profanity: ProfanityFilter;
  ratings: Ratings;
  runner: RoomRunner;
  settings: Pick<Settings, 'PLAYERS_PER_ADDRESS'>;
  evictions: Topic<Eviction>;
  matchEnds: Topic<ScheduledMatchEnd>;
  summonses: Topic<{ playerId: string; summons: Summons }>;
  /** Has the other processes look at a tournament now, and not at their next sweep. */
  changes: Topic<{ code: string; from: string }>;
}
