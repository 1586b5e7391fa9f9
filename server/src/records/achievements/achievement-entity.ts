import { EntitySchema } from 'typeorm';
import { timeColumn } from '#server/platform/database/columns';
import { references } from '#server/platform/database/columns';

interface EarnedAchievement {
  playerId: string;
  id: string;
  /** The match that earned it. */
  matchId: string;
  earnedAt: number;
}

export const AchievementEntity = new EntitySchema<EarnedAchievement>({
  name: 'achievements',
  columns: {
    playerId: { type: 'uuid', name: 'player_id', primary: true },
    id: { type: 'text', primary: true },
    matchId: { type: 'uuid', name: 'match_id' },
    earnedAt: timeColumn('earned_at'),
  },
  indices: [{ name: 'achievements_by_match', columns: ['matchId'] }],
  foreignKeys: [references('players', 'playerId')],
});
