import { In, MoreThan, Not } from 'typeorm';
import type { Queries } from '#server/platform/database/connection';
import { MatchPlayerEntity } from '../matches/subject.ts';
import { RatingEntity } from '../ratings/rating-entities.ts';

/** How many rated matches back opponents are counted, so that a long career slows no result. */
const OPPONENT_WINDOW = 500;

/** Questions about a player's rated matches, the one being stored included. Lists are newest first. */
export class Career {
  constructor(
    private readonly queries: Queries,
    private readonly playerId: string,
  ) {}

  async latestPlaces(count: number): Promise<number[]> {
    const seats = await this.queries.find(MatchPlayerEntity, {
      where: { playerId: this.playerId, rated: true },
      order: { endedAt: 'DESC' },
      take: count,
    });
    return seats.map(({ place }) => place);
  }

  async winsInLatestQuickMatches(count: number): Promise<number> {
    const seats = await this.queries.sql<{ won: boolean | number }[]>`
      SELECT seat.won FROM match_players seat JOIN matches ON matches.id = seat.match_id
      WHERE seat.player_id = ${this.playerId} AND seat.rated = TRUE AND matches.source = 'quick'
      ORDER BY seat.ended_at DESC LIMIT ${count}`;
    return seats.filter(({ won }) => Boolean(won)).length;
  }

  async wonQuickMatchOutside(game: string): Promise<boolean> {
    const { queries, playerId } = this;
    const others = await queries.findBy(RatingEntity, {
      playerId,
      game: Not(game),
      wins: MoreThan(0),
    });
    if (others.length === 0) return false;
    return queries
      .createQueryBuilder(MatchPlayerEntity, 'seat')
      .innerJoin('matches', 'played', 'played.id = seat.matchId')
      .where({ playerId, game: In(others.map((other) => other.game)), won: true })
      .andWhere(`played.source = 'quick'`)
      .getExists();
  }

  async metOpponents(count: number): Promise<boolean> {
    const opponents = await this.queries.sql<unknown[]>`
      SELECT DISTINCT other.player_id
      FROM (
        SELECT match_id, player_id FROM match_players
        WHERE player_id = ${this.playerId} AND rated = TRUE
        ORDER BY ended_at DESC LIMIT ${OPPONENT_WINDOW}
      ) own JOIN match_players other ON other.match_id = own.match_id
      WHERE other.player_id <> own.player_id LIMIT ${count}`;
    return opponents.length === count;
  }

  /** Days are UTC's, of 86,400,000 ms. */
  async playedOnDays(count: number): Promise<boolean> {
    const days = await this.queries.sql<unknown[]>`
      SELECT DISTINCT ended_at / 86400000 FROM match_players
      WHERE player_id = ${this.playerId} AND rated = TRUE LIMIT ${count}`;
    return days.length === count;
  }
}
