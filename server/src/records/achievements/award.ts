import { ACHIEVEMENTS } from '#shared/protocol/achievements';
import type { Queries } from '#server/platform/database/connection';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { StoredSeat } from '../matches/match-entities.ts';
import { AchievementEntity } from './achievement-entity.ts';
import { Career } from './career.ts';
import { CONDITIONS } from './conditions.ts';

/** Gives a match's players what it earned them. Its seats are stored, and their players locked. */
export async function award(
  queries: Queries,
  match: FinishedMatch,
  seats: readonly StoredSeat[],
): Promise<void> {
  for (const own of seats) {
    const { playerId, matchId, endedAt } = own;
    if (playerId === null) continue;
    const held = await queries.findBy(AchievementEntity, { playerId });
    const others = seats.filter((seat) => seat !== own);
    const showing = { match, own, others, career: new Career(queries, playerId) };
    for (const id of ACHIEVEMENTS) {
      if (held.some((earned) => earned.id === id) || !(await CONDITIONS[id](showing))) continue;
      await queries.insert(AchievementEntity, { playerId, id, matchId, earnedAt: endedAt });
    }
  }
}
