import { In } from 'typeorm';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import type { MatchResult } from '#shared/protocol/matches';
import type { Database, Queries } from '#server/platform/database/connection';
import { AchievementEntity } from '../achievements/achievement-entity.ts';
import { MatchEntity, MatchPlayerEntity, type StoredMatch } from '../matches/match-entities.ts';

const idShape = z.uuid();

/** The results of these matches, in the same order. */
export async function resultsOf(
  queries: Queries,
  matches: readonly StoredMatch[],
): Promise<MatchResult[]> {
  const where = { matchId: In(matches.map(({ id }) => id)) };
  const seats = await queries.find(MatchPlayerEntity, { where, order: { seat: 'ASC' } });
  const earned = await queries.find(AchievementEntity, { where, order: { id: 'ASC' } });
  return matches.map((match) => ({
    id: match.id,
    game: match.game,
    rated: match.rated,
    ...(match.abandoned && { abandoned: true as const }),
    startedAt: new Date(match.startedAt).toISOString(),
    endedAt: new Date(match.endedAt).toISOString(),
    players: seats
      .filter(({ matchId }) => matchId === match.id)
      .map(({ playerId, username, bot, place, score, eloBefore, eloAfter }) => ({
        username,
        deleted: playerId === null && bot === null,
        bot,
        place: match.abandoned ? null : place,
        score,
        eloBefore,
        eloAfter,
        achievements: earned
          .filter((one) => one.matchId === match.id && one.playerId === playerId)
          .map(({ id }) => id),
      })),
  }));
}

/** The result of the match with this id, which may be any text. */
export async function readResult(queries: Queries, id: string): Promise<MatchResult | undefined> {
  if (!idShape.safeParse(id).success) return undefined;
  const matches = await queries.findBy(MatchEntity, { id: id.toLowerCase() });
  return (await resultsOf(queries, matches))[0];
}

export async function findResult(database: Database, id: string): Promise<MatchResult> {
  const result = await database.read((queries) => readResult(queries, id));
  if (!result) throw new Refused('match_not_found');
  return result;
}
