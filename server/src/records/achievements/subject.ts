import type { Finish, MatchHandler } from '#shared/kit/match-handler';
import { ACHIEVEMENTS } from '#shared/protocol/achievements';
import type { Queries } from '#server/platform/database/connection';
import { idOf, table, text, time, uuid } from '#server/platform/database/table';
import type { Subject } from '#server/platform/subject';
import { StoredDocuments } from '../documents/subject.ts';
import type { FinishedMatch } from '../matches/finished-match.ts';
import type { StoredSeat } from '../matches/subject.ts';
import { Career } from './career.ts';
import { CONDITIONS } from './conditions.ts';

/** `matchId` is the match that earned it. */
export const AchievementEntity = table(
  'achievements',
  { playerId: idOf('players').primary(), id: text().primary(), matchId: uuid, earnedAt: time },
  [{ name: 'achievements_by_match', columns: ['matchId'] }],
);

export const achievementsSubject = { entities: [AchievementEntity] } satisfies Subject;

/**
 * Runs the game's `afterMatch` for each person, and gives them the platform's and the game's
 * achievements that they earned. The seats are stored, and their players locked.
 */
export async function award(
  queries: Queries,
  match: FinishedMatch,
  seats: readonly StoredSeat[],
  handler: MatchHandler | undefined,
): Promise<void> {
  const { game, state } = match;
  const { config } = match.record;
  const outcome = match.seats.map(({ place, score, won }) => ({
    place,
    score,
    ...(won !== undefined && { won }),
  }));
  const bots = seats.map(({ bot }) => bot);
  for (const own of seats) {
    const { playerId, seat, rated, matchId, endedAt } = own;
    if (playerId === null) continue;
    const held = await queries.findBy(AchievementEntity, { playerId });
    const give = async (id: string, isEarned: () => boolean | Promise<boolean>): Promise<void> => {
      if (held.some((earned) => earned.id === id) || !(await isEarned())) return;
      await queries.insert(AchievementEntity, { playerId, id, matchId, earnedAt: endedAt });
    };
    const others = seats.filter(
      (other) => other !== own && (own.team === null || other.team !== own.team),
    );
    const played = { match, own, others, career: new Career(queries, playerId) };
    for (const id of ACHIEVEMENTS) await give(id, () => CONDITIONS[id](played));

    const finish: Finish = { seat, config, state, outcome, rated, bots };
    const documents = new StoredDocuments(queries, { game, owner: playerId });
    await handler?.afterMatch?.(finish, documents);
    for (const [name, achievement] of Object.entries(handler?.achievements ?? {})) {
      await give(`${game}:${name}`, () => achievement.earnedBy(finish, documents));
    }
  }
}
