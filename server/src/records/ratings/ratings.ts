import type { Database } from '#server/platform/database/database';
import { STARTING_ELO } from './elo.ts';
import { RatingEntity } from './rating-entities.ts';

const DAILY_GAIN_LIMIT = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What rooms and queues need to know of a player's rating. */
export class Ratings {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  async eloOf(playerId: string, game: string): Promise<number> {
    const rating = await this.#database.read((queries) =>
      queries.findOneBy(RatingEntity, { playerId, game }),
    );
    return rating?.elo ?? STARTING_ELO;
  }

  /**
   * Whether the player's next match outside quick match must be unrated. The day is the last 24
   * hours. Losses offset gains, so friends who trade wins play on, but only within a game, so
   * that throwing one game buys no room to farm another.
   */
  async reachedDailyLimit(playerId: string): Promise<boolean> {
    const games = await this.#database.read(
      (queries) => queries.sql<{ gain: number | string }[]>`
        SELECT SUM(seat.elo_after - seat.elo_before) AS gain
        FROM match_players seat JOIN matches ON matches.id = seat.match_id
        WHERE seat.player_id = ${playerId} AND seat.ended_at > ${Date.now() - DAY_MS}
          AND matches.rated AND matches.source <> 'quick'
        GROUP BY matches.game`,
    );
    return games.reduce((sum, { gain }) => sum + Math.max(0, Number(gain)), 0) >= DAILY_GAIN_LIMIT;
  }
}
