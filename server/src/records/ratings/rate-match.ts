import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type { Standing } from '#shared/kit/rules';
import { TEAMS } from '#shared/protocol/leaderboard';
import type { Stats } from '#shared/protocol/players';
import {
  NEW_STATS,
  PlayerEntity,
  STARTING_ELO,
  statsOf,
  type Player,
} from '#server/people/players/player-entity';
import type { Queries } from '#server/platform/database/connection';
import { eloChangesByTeam } from './elo.ts';
import { boardPrefix } from './leaderboard.ts';
import type { LineChange } from './rank-counts.ts';
import { LineEntity, OVERALL, PartingRatingEntity, RatingEntity } from './rating-entities.ts';

/** A person's seat. Their row is locked, which guards all of their figures. */
interface Participant extends Standing {
  playerId: string;
  team?: number;
  verdict: 'win' | 'draw' | 'loss' | undefined;
  /** Undefined when the account was deleted during the match. */
  player: Player | undefined;
}

interface PlayedMatch {
  game: string;
  rated: boolean;
  endedAt: number;
  people: readonly Participant[];
  /** Its score goes on the game's board, though it is unrated. */
  solo: boolean;
  /** Its id, if a board may link to it. */
  replay: string | null;
}

type RatingChange = Record<`${'elo' | 'overall'}${'Before' | 'After'}`, number>;

const KEY = ['playerId', 'game'];

const TALLIES = { win: 'wins', draw: 'draws', loss: 'losses' } as const;

/** The figures after one more match. */
function statsAfter(before: Stats, { score, verdict }: Participant, elo: number): Stats {
  const after = { ...statsOf(before), elo };
  after.gamesPlayed += 1;
  after.highestScore = Math.max(before.highestScore, score);
  if (verdict) after[TALLIES[verdict]] += 1;
  return after;
}

/**
 * Adds a match to its players' figures. The caller is to `recount` the changed lines.
 *
 * Every match counts on a profile, practice too. Only a rated one moves a rating, and only it or a solo
 * score anything on a leaderboard, so neither wins nor scores can be farmed there against bots or on easy settings.
 */
export async function rateMatch(
  queries: Queries,
  { rated, solo, replay, endedAt, people, ...match }: PlayedMatch,
): Promise<{ changes: RatingChange[]; lines: LineChange[] }> {
  const game = match.game + (people[0]?.team === undefined ? '' : TEAMS);
  const where = { playerId: In(people.map(({ playerId }) => playerId)), game: In([game, OVERALL]) };
  const ratings = await queries.findBy(RatingEntity, where);
  const oldLines =
    rated || solo ? await queries.findBy(LineEntity, { playerId: where.playerId }) : [];
  const anyDeleted = people.some(({ player }) => !player);
  const ofDeleted = anyDeleted ? await queries.findBy(PartingRatingEntity, where) : [];

  function rate(board: string): { before: number; after: number }[] {
    const before = people.map(({ playerId, player, place, team }) => {
      const isOwn = (row: { playerId: string; game: string }): boolean =>
        row.playerId === playerId && row.game === board;
      const row = (board === OVERALL ? player : ratings.find(isOwn)) ?? ofDeleted.find(isOwn);
      return { place, team, elo: row?.elo ?? STARTING_ELO };
    });
    const gains = rated ? eloChangesByTeam(before) : [];
    return before.map(({ elo }, index) => ({ before: elo, after: elo + (gains[index] ?? 0) }));
  }

  const [inGame, overall] = [rate(game), rate(OVERALL)];
  const changes: RatingChange[] = [];
  const lines: LineChange[] = [];
  for (const [index, person] of people.entries()) {
    const { playerId, player } = person;
    const { before: eloBefore, after: eloAfter } = at(inGame, index);
    const { before: overallBefore, after: overallAfter } = at(overall, index);
    changes.push({ eloBefore, eloAfter, overallBefore, overallAfter });
    if (!player) continue;
    const add = (before: Stats | undefined, elo: number): Stats =>
      statsAfter(before ?? NEW_STATS, person, elo);
    const rating = ratings.find((row) => row.playerId === playerId);
    await queries.upsert(RatingEntity, { playerId, game, ...add(rating, eloAfter) }, KEY);
    const lastActive = Math.max(player.lastActive, endedAt);
    await queries.update(PlayerEntity, playerId, { ...add(player, overallAfter), lastActive });
    if (!rated && !solo) continue;
    const prefix = await boardPrefix(queries, playerId);
    const boards = {
      [prefix + game]: eloAfter,
      ...(rated && { [prefix + OVERALL]: overallAfter }),
    };
    for (const [board, elo] of Object.entries(boards)) {
      const before = oldLines.find((line) => line.playerId === playerId && line.game === board);
      const counted = add(before, elo);
      const after = rated
        ? counted
        : { ...statsOf(before ?? NEW_STATS), highestScore: counted.highestScore };
      const bestMatch = before && before.highestScore >= person.score ? before.bestMatch : replay;
      await queries.upsert(LineEntity, { playerId, game: board, ...after, bestMatch }, KEY);
      lines.push({ playerId, game: board, before, after });
    }
  }
  return { changes, lines };
}
