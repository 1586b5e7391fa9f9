import { MoreThan } from 'typeorm';
import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import { LIMITS } from '#shared/protocol/limits';
import { namedPlayer } from '#server/people/players/find-players';
import type { Queries, Work } from '#server/platform/database/connection';
import { readLeaderboard } from '#server/records/ratings/leaderboard';
import { LineEntity, OVERALL, type Board } from '#server/records/ratings/rating-entities';
import { readRatingHistory } from '#server/records/ratings/ratings';
import { readHistory } from '#server/records/results/read-result';
import { CAREERS, GAME, playerId, RARE_GAME, TIED_ELO } from './population.ts';

const limit = LIMITS.pageDefault;
const OVERALL_ELO: Board = { game: OVERALL, measure: 'elo' };
const GAME_ELO: Board = { game: GAME, measure: 'elo' };
const GAME_SCORE: Board = { game: GAME, measure: 'highestScore' };

/** Checks a page and a rank of each board by plain counting, since the counts were filled in bulk. */
export async function checkBoards(queries: Queries, players: number): Promise<void> {
  for (const board of [OVERALL_ELO, GAME_ELO, GAME_SCORE]) {
    const page = { limit, offset: Math.floor(players * 0.6) };
    const { total, me, players: lines } = await readLeaderboard(queries, board, page, playerId(7));
    if (total !== players || lines.length !== limit || !me) throw new Error('Lines are missing.');
    for (const line of [at(lines, 0), me]) {
      const higher = { game: board.game, [board.measure]: MoreThan(line[board.measure]) };
      const rank = 1 + (await queries.countBy(LineEntity, higher));
      if (line.rank !== rank) throw new Error(`Rank ${line.rank} should be ${rank}.`);
    }
  }
}

/** What is timed, by name. Each call draws its own page or player, where there is a choice. */
export async function readsOf(
  queries: Queries,
  players: number,
  random: Random,
): Promise<Record<string, Work<unknown>>> {
  const { veteran, regular, recluse } = CAREERS;
  const last = await queries.findOneOrFail(LineEntity, {
    where: { game: OVERALL },
    order: { elo: 'ASC' },
  });
  const tieEnd = await queries.countBy(LineEntity, {
    game: OVERALL,
    elo: MoreThan(TIED_ELO.loser - 1),
  });
  const anyone = (): number => random.int(players);
  const near = (end: number): number => end - limit - random.int(Math.ceil(players / 10));

  const page =
    (board: Board, offset: () => number): Work<unknown> =>
    (queries) =>
      readLeaderboard(queries, board, { limit, offset: offset() }, undefined);
  // The page is past the end, so that the cost of its lines does not hide that of the rank.
  const rank =
    (board: Board, id: () => string): Work<unknown> =>
    (queries) =>
      readLeaderboard(queries, board, { limit, offset: players }, id());
  const history =
    (
      player: () => number,
      { game, offset = 0, caller }: { game?: string; offset?: number; caller?: number } = {},
    ): Work<unknown> =>
    async (queries) => {
      const { id } = await namedPlayer(queries, `player${player()}`);
      const callerId = caller === undefined ? undefined : playerId(caller);
      return readHistory(queries, id, { game, limit, offset }, { id: callerId ?? '', classes: [] });
    };
  const chart =
    (game?: string): Work<unknown> =>
    async (queries) =>
      readRatingHistory(
        queries,
        await namedPlayer(queries, `player${veteran.player}`),
        game,
        undefined,
      );

  return {
    'Page: the first': page(OVERALL_ELO, () => 0),
    'Page: any, overall': page(OVERALL_ELO, anyone),
    'Page: any, in a game': page(GAME_ELO, anyone),
    'Page: any, by score': page(GAME_SCORE, anyone),
    'Page: the last': page(OVERALL_ELO, () => players - limit),
    'Page: deep in a tie of ratings': page(OVERALL_ELO, () => near(tieEnd)),
    'Page: deep in a tie of scores': page(GAME_SCORE, () => near(players)),
    'Own rank: anyone': rank(OVERALL_ELO, () => playerId(anyone())),
    'Own rank: anyone, by score': rank(GAME_SCORE, () => playerId(anyone())),
    'Own rank: the last player': rank(OVERALL_ELO, () => last.playerId),
    'History: anyone': history(anyone),
    'History: of 300 matches': history(() => regular.player, { caller: veteran.player }),
    'History: of 5,000, own': history(() => veteran.player, { caller: veteran.player }),
    'History: of 5,000, in a rare game': history(() => veteran.player, { game: RARE_GAME }),
    'History: of 5,000, from the 1,000th': history(() => veteran.player, { offset: 1000 }),
    'History: of 1,000, all hidden': history(() => recluse.player, { caller: regular.player }),
    'Rating chart: overall': chart(),
    'Rating chart: in a rare game': chart(RARE_GAME),
  };
}
