import type { Finish, MatchHandler } from '#shared/kit/match-handler';
import { AchievementEntity } from '../achievements/achievement-entity.ts';
import type { Queries } from '#server/platform/database/connection';
import { StoredDocuments } from '../documents/stored-documents.ts';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { StoredSeat } from '../matches/match-entities.ts';

/** Runs a game's `afterMatch` for each person, then gives its achievements. The players are locked. */
export async function afterMatch(
  queries: Queries,
  handler: MatchHandler,
  { game, record: { config }, state }: FinishedMatch,
  seats: readonly StoredSeat[],
): Promise<void> {
  const outcome = seats.map(({ place, score }) => ({ place, score }));
  const bots = seats.map(({ bot }) => bot);
  for (const { playerId, seat, rated, matchId, endedAt } of seats) {
    if (playerId === null) continue;
    const finish: Finish = { seat, config, state, outcome, rated, bots };
    const own = new StoredDocuments(queries, { game, owner: playerId });
    await handler.afterMatch?.(finish, own);
    for (const [name, achievement] of Object.entries(handler.achievements ?? {})) {
      const id = `${game}:${name}`;
      if (!(await achievement.earnedBy(finish, own))) continue;
      if (await queries.existsBy(AchievementEntity, { playerId, id })) continue;
      await queries.insert(AchievementEntity, { playerId, id, matchId, earnedAt: endedAt });
    }
  }
}
