import { EntitySchema } from 'typeorm';
import type { Penalty, Violation } from '#shared/protocol/cheats';
import { timeColumn } from '#server/platform/database/columns';
import { references } from '#server/platform/database/columns';

export interface CheatLog {
  id: string;
  playerId: string;
  violation: Violation;
  /** The evidence, as JSON. */
  details: string;
  at: number;
  game: string;
  /** Not a reference, since a match is stored only when it ends. */
  matchId: string | null;
  /** Which of the player's unlapsed strikes it counted as, from 1. */
  strike: number;
  /** False when it came so soon after a strike that it counted as that one. */
  opensStrike: boolean;
  /** It flagged the player, and no admin has cleared them since. */
  awaitsReview: boolean;
}

const WARNINGS = 2;

export function penaltyOf(strike: number): Penalty {
  if (strike <= WARNINGS) return 'warning';
  return strike === WARNINGS + 1 ? 'kick' : 'flag';
}

export const CheatEntity = new EntitySchema<CheatLog>({
  name: 'cheat_logs',
  columns: {
    id: { type: 'uuid', primary: true },
    playerId: { type: 'uuid', name: 'player_id' },
    violation: { type: 'text' },
    details: { type: 'text' },
    at: timeColumn('at'),
    game: { type: 'text' },
    matchId: { type: 'uuid', name: 'match_id', nullable: true },
    strike: { type: 'integer' },
    opensStrike: { type: 'boolean', name: 'opens_strike' },
    awaitsReview: { type: 'boolean', name: 'awaits_review' },
  },
  indices: [
    { name: 'cheat_logs_by_time', columns: ['at'] },
    { name: 'cheat_logs_by_player', columns: ['playerId', 'at'] },
    { name: 'cheat_logs_by_review', columns: ['awaitsReview', 'playerId'] },
  ],
  foreignKeys: [references('players', 'playerId')],
});
