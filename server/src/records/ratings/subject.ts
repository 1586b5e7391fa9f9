import { LessThan } from 'typeorm';
import { Refused } from '#shared/protocol/errors';
import { leaderboardQueryShape, leaderboardShape, TEAMS } from '#shared/protocol/leaderboard';
import { ratingHistoryQueryShape, ratingHistoryShape } from '#shared/protocol/players';
import { statsOf } from '#server/people/players/player-entity';
import { knownPlayer, readCaller } from '#server/people/social/reach';
import type { Database } from '#server/platform/database/connection';
import { route } from '#server/platform/http/route';
import type { Subject } from '#server/platform/subject';
import { DAY } from '#server/platform/time/clock';
import { findGame, type InstalledGame } from '../games/catalog.ts';
import { readClassBoard, readLeaderboard, removeFromBoards } from './leaderboard.ts';
import {
  BOTS,
  CountEntity,
  HIDDEN,
  LineEntity,
  OVERALL,
  PartingRatingEntity,
  RatingEntity,
  type Board,
} from './rating-entities.ts';
import { readRatingHistory } from './ratings.ts';

export const ratingsSubject = {
  entities: [PartingRatingEntity, RatingEntity, LineEntity, CountEntity],
  routes: ({ database, games }: { database: Database; games: readonly InstalledGame[] }) => [
    route('GET /api/leaderboard', {
      summary: 'The players with a rated match, best first, overall or in one game',
      access: 'optional',
      query: leaderboardQueryShape,
      answer: leaderboardShape,
      async handle({ player, query: { game, by: measure, bots, ...page } }) {
        const manifest = game ? findGame(games, game).manifest : undefined;
        // Every game is rated, so the default order is always there.
        const isKept =
          measure === 'teamElo'
            ? manifest?.metadata.teams
            : measure === 'elo' || manifest?.leaderboards.includes(measure);
        if (!isKept) {
          throw new Refused('invalid_request', {
            problem: `by: this board is not kept by ${measure}`,
          });
        }
        const rated = (bots ? BOTS : '') + (manifest?.id ?? OVERALL);
        const board: Board =
          measure === 'teamElo'
            ? { game: rated + TEAMS, measure: 'elo' }
            : { game: rated, measure };
        return database.read(async (queries) => {
          const { id, pupilOf } = await readCaller(queries, player);
          return pupilOf
            ? readClassBoard(queries, board, page, id, pupilOf.id)
            : readLeaderboard(queries, board, page, player?.id);
        });
      },
    }),
    route('GET /api/players/:username/ratings', {
      summary: "A player's rating at the end of each day, or your own after each rated match",
      access: 'optional',
      query: ratingHistoryQueryShape,
      answer: ratingHistoryShape,
      handle: ({ param, query: { game }, player: caller }) =>
        database.read(async (queries) => {
          if (game) findGame(games, game.replace(TEAMS, ''));
          const player = await knownPlayer(queries, caller, param('username'));
          return readRatingHistory(queries, player, game, caller?.id);
        }),
    }),
  ],
  async exportPlayer(database, playerId) {
    const lines = await database.read((queries) =>
      queries.find(LineEntity, { where: { playerId }, order: { elo: 'DESC' } }),
    );
    return {
      leaderboards: lines.map((line) => ({
        game: line.game.endsWith(OVERALL) ? null : line.game.replace(HIDDEN, ''),
        ...statsOf(line),
      })),
    };
  },
  /** The ratings stay for two days, with no name, since a match may still be under way. */
  async erasePlayer(queries, playerId) {
    const leftAt = Date.now();
    await queries.delete(PartingRatingEntity, { leftAt: LessThan(leftAt - 2 * DAY) });
    for (const { game, elo } of await removeFromBoards(queries, playerId)) {
      await queries.insert(PartingRatingEntity, { playerId, game, elo, leftAt });
    }
  },
} satisfies Subject;
