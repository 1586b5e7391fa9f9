import type { BotLevel } from '#shared/kit/bot';
import type { MatchRecord } from '#shared/kit/record';
import type { Standing } from '#shared/kit/rules';

export interface FinishedSeat extends Standing {
  /** Null for a bot. */
  playerId: string | null;
  username: string;
  bot: BotLevel | null;
}

/** What a room hands over when a match ends. Plain JSON; times are ISO 8601 in UTC. */
export interface FinishedMatch {
  id: string;
  game: string;
  /** How the players met. Gains outside quick match count toward the daily limit. */
  source: 'quick' | 'room';
  rated: boolean;
  private: boolean;
  startedAt: string;
  endedAt: string;
  /** In seat order. */
  seats: FinishedSeat[];
  record: MatchRecord;
  /** The state that it ended in, for the game's own `afterMatch` and achievements. */
  state: unknown;
}
