import { In, IsNull, MoreThan, Not } from 'typeorm';
import { TEAMS } from '#shared/protocol/leaderboard';
import { LIMITS } from '#shared/protocol/limits';
import type { RatingHistory } from '#shared/protocol/players';
import { lockPlayers } from '#server/people/players/find-players';
import {
  BotEntity,
  PlayerEntity,
  STARTING_ELO,
  type Player,
} from '#server/people/players/player-entity';
import type { Database, Queries } from '#server/platform/database/connection';
import { DAY, dayOf, isoOf } from '#server/platform/time/clock';
import { MatchPlayerEntity } from '../matches/subject.ts';
import { removeFromBoards } from './leaderboard.ts';
import { RatingEntity } from './rating-entities.ts';

const DAILY_GAIN_LIMIT = 100;

/** What rooms and queues need to know of a player's rating. */
export class Ratings {
  constructor(private readonly database: Database) {}

  /** Bot accounts are rated only against each other. */
  isBot(playerId: string): Promise<boolean> {
    return this.database.read((queries) => queries.existsBy(BotEntity, { playerId }));
  }

  /** In a game, and in its team matches. */
  async elosOf(playerId: string, game: string): Promise<[number, number]> {
    const rows = await this.database.read((queries) =>
      queries.findBy(RatingEntity, { playerId, game: In([game, game + TEAMS]) }),
    );
    const eloIn = (key: string): number =>
      rows.find((row) => row.game === key)?.elo ?? STARTING_ELO;
    return [eloIn(game), eloIn(game + TEAMS)];
  }

  /**
   * Whether the player's next match outside quick match must be unrated. The day is the last 24
   * hours. Losses offset gains, so friends who trade wins play on, but only within a game, so
   * that throwing one game buys no room to farm another.
   */
  async reachedDailyLimit(playerId: string): Promise<boolean> {
    const games = await this.database.read(
      (queries) => queries.sql<{ gain: number | string }[]>`
        SELECT SUM(seat.elo_after - seat.elo_before) AS gain
        FROM match_players seat JOIN matches ON matches.id = seat.match_id
        WHERE seat.player_id = ${playerId} AND seat.ended_at > ${Date.now() - DAY}
          AND matches.rated AND matches.source <> 'quick'
        GROUP BY matches.game`,
    );
    return games.reduce((sum, { gain }) => sum + Math.max(0, Number(gain)), 0) >= DAILY_GAIN_LIMIT;
  }
}

/** Makes a player a newcomer to ratings and leaderboards. Their profile keeps its other figures. */
export async function resetRating(queries: Queries, playerId: string, now: number): Promise<void> {
  await lockPlayers(queries, [playerId]);
  await queries.update(PlayerEntity, playerId, { elo: STARTING_ELO, ratedSince: Math.floor(now) });
  await queries.update(RatingEntity, { playerId }, { elo: STARTING_ELO });
  await removeFromBoards(queries, playerId);
}

/**
 * The course of a player's rating in one game, or else overall, since it was last reset. Others
 * get only each day's last rating: two players' equal times would give away a private match.
 */
export async function readRatingHistory(
  queries: Queries,
  { id: playerId, ratedSince }: Player,
  game: string | undefined,
  callerId: string | undefined,
): Promise<RatingHistory> {
  const kind = game && {
    game: game.replace(TEAMS, ''),
    team: game.endsWith(TEAMS) ? Not(IsNull()) : IsNull(),
  };
  const latest = await queries.find(MatchPlayerEntity, {
    where: { playerId, rated: true, endedAt: MoreThan(ratedSince), ...kind },
    order: { endedAt: 'DESC' },
    take: LIMITS.ratingPoints,
  });
  const seats = latest.toReversed();
  const points = seats.flatMap((seat) => {
    const elo = game ? seat.eloAfter : seat.overallAfter;
    const at = callerId === playerId ? isoOf(seat.endedAt) : dayOf(seat.endedAt);
    return elo === null ? [] : { at, elo };
  });
  return {
    start: seats[0]?.[game ? 'eloBefore' : 'overallBefore'] ?? STARTING_ELO,
    points: points.filter(({ at }, index) => callerId === playerId || at !== points[index + 1]?.at),
  };
}
