import { In } from 'typeorm';
import * as z from 'zod';
import { at } from '#shared/kit/at';
import { endingShape } from '#shared/kit/ending';
import { Refused } from '#shared/protocol/errors';
import type { History, HistoryQuery, MatchResult } from '#shared/protocol/matches';
import type { PlayerExport } from '#shared/protocol/players';
import type { Member } from '#server/people/classes/class-rules';
import { BotEntity } from '#server/people/players/player-entity';
import { maySee, readCaller } from '#server/people/social/reach';
import type { Database, Queries } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import { isoOf } from '#server/platform/time/clock';
import { AchievementEntity } from '../achievements/subject.ts';
import {
  MatchClassEntity,
  MatchEntity,
  MatchPlayerEntity,
  type StoredMatch,
} from '../matches/subject.ts';

const idShape = z.uuid();

/** The results of these matches, in the same order. */
export async function resultsOf(
  queries: Queries,
  matches: readonly StoredMatch[],
): Promise<MatchResult[]> {
  const where = { matchId: In(matches.map(({ id }) => id)) };
  const seats = await queries.find(MatchPlayerEntity, { where, order: { seat: 'ASC' } });
  const earned = await queries.find(AchievementEntity, { where, order: { id: 'ASC' } });
  const bots = await queries.findBy(BotEntity, {
    playerId: In(seats.flatMap(({ playerId }) => playerId ?? [])),
  });
  return matches.map((match) => ({
    id: match.id,
    game: match.game,
    ...(match.package !== null && { package: match.package }),
    rated: match.rated,
    ...(match.ending !== null && { ending: endingShape.parse(JSON.parse(match.ending)) }),
    ...(match.abandoned && { abandoned: true as const }),
    ...(match.together && { together: match.together }),
    startedAt: isoOf(match.startedAt),
    endedAt: isoOf(match.endedAt),
    players: seats
      .filter(({ matchId }) => matchId === match.id)
      .map(({ playerId, username, bot, team, place, score, eloBefore, eloAfter }) => ({
        username,
        deleted: playerId === null && bot === null,
        bot,
        ...(bots.some((one) => one.playerId === playerId) && { botAccount: true as const }),
        ...(team !== null && { team }),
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

async function findResult(database: Database, id: string): Promise<MatchResult> {
  const result = await database.read((queries) => readResult(queries, id));
  if (!result) throw new Refused('match_not_found');
  return result;
}

/** The same, but one that the caller may not see is refused like one that was never played. */
export async function findResultFor(
  database: Database,
  caller: Identity | undefined,
  id: string,
): Promise<MatchResult> {
  const result = await findResult(database, id);
  const isVisible = await database.read(async (queries) => {
    const matchId = result.id;
    const classes = (await queries.findBy(MatchClassEntity, { matchId })).map(
      ({ classId }) => classId,
    );
    if (maySee(await readCaller(queries, caller), classes)) return true;
    return (
      caller !== undefined && queries.existsBy(MatchPlayerEntity, { matchId, playerId: caller.id })
    );
  });
  if (!isVisible) throw new Refused('match_not_found');
  return result;
}

/** `maySee` in SQL, for the match of a `seat`. */
function seenBy({ pupilOf, classes }: Member): string {
  const inClass = 'SELECT 1 FROM match_classes WHERE match_classes.match_id = seat.match_id';
  return [
    pupilOf ? 'FALSE' : `NOT EXISTS (${inClass})`,
    classes.length > 0 ? `EXISTS (${inClass} AND class_id IN (:...classes))` : 'FALSE',
  ].join(' OR ');
}

const EXPORT_BATCH = 100;

/** One page of a player's matches, less the private ones and other classes' in which the caller did not play. */
export async function readHistory(
  queries: Queries,
  playerId: string,
  { game, limit, offset }: HistoryQuery,
  caller: Member,
): Promise<History> {
  // An index of seats alone gives the page, so a hidden or skipped match is never read. With the
  // time, the caller's seat is one look-up; without it, SQLite walks all of their seats.
  const page = queries
    .createQueryBuilder(MatchPlayerEntity, 'seat')
    .select('seat.matchId')
    .where('seat.playerId = :playerId', { playerId })
    .andWhere(
      `((NOT seat.private AND (${seenBy(caller)})) OR EXISTS (
        SELECT 1 FROM match_players caller
        WHERE caller.player_id = :callerId
          AND caller.ended_at = seat.ended_at AND caller.match_id = seat.match_id))`,
      { callerId: caller.id || null, classes: caller.classes },
    )
    .orderBy('seat.endedAt', 'DESC')
    .addOrderBy('seat.matchId', 'DESC')
    .offset(offset)
    .limit(limit + 1);
  if (game) page.andWhere('seat.game = :game', { game });
  const matches = await queries
    .createQueryBuilder(MatchEntity, 'played')
    .where(`played.id IN (${page.getQuery()})`, page.getParameters())
    .orderBy('played.endedAt', 'DESC')
    .addOrderBy('played.id', 'DESC')
    .getMany();
  return {
    matches: await resultsOf(queries, matches.slice(0, limit)),
    more: matches.length > limit,
  };
}

/** All of a player's matches, newest first. They are read in batches, which ticks can come between. */
export async function exportHistory(
  database: Database,
  playerId: string,
): Promise<PlayerExport['matches']> {
  const exported: PlayerExport['matches'] = [];
  const readBatch = async (queries: Queries): Promise<PlayerExport['matches']> => {
    const query = queries
      .createQueryBuilder(MatchPlayerEntity, 'seat')
      .where({ playerId })
      .orderBy({ 'seat.endedAt': 'DESC', 'seat.matchId': 'DESC' })
      .limit(EXPORT_BATCH);
    const last = exported.at(-1);
    const bound = last && { time: Date.parse(last.endedAt), id: last.id };
    if (bound) query.andWhere('(seat.ended_at, seat.match_id) < (:time, :id)', bound);
    const seats = await query.getMany();
    const where = { id: In(seats.map(({ matchId }) => matchId)) };
    const matches = await queries.find(MatchEntity, {
      where,
      order: { endedAt: 'DESC', id: 'DESC' },
    });
    const results = await resultsOf(queries, matches);
    return matches.flatMap(({ id, source, private: isPrivate }, index) =>
      seats
        .filter(({ matchId }) => matchId === id)
        .map(({ seat, overallBefore, overallAfter }) => ({
          ...at(results, index),
          ...{ source, private: isPrivate, seat, overallBefore, overallAfter },
          replay: `/api/matches/${id}/replay`,
        })),
    );
  };
  for (;;) {
    const batch = await database.read(readBatch);
    exported.push(...batch);
    if (batch.length < EXPORT_BATCH) return exported;
  }
}
