import * as z from 'zod';
import { VERDICTS } from '#shared/protocol/tournaments';

const DRAWS_BEFORE_SEED_DECIDES = 3;

const pair = z.tuple([z.int(), z.int()]);

/** The games between two entrants in one slot of the bracket. Entrants are seeds, 0 being the top. */
export const seriesShape = z.object({
  slot: z.int(),
  seeds: pair,
  /** `matchId` is null for a game that left no record: one between bots, or one that failed. */
  games: z.array(
    z.object({ matchId: z.string().nullable(), winner: z.int().nullable(), scores: pair }),
  ),
  /** The id of the game being played. */
  playing: z.string().optional(),
  decision: z.object({ winner: z.int().nullable(), verdict: z.enum(VERDICTS) }).optional(),
});
export type Series = z.infer<typeof seriesShape>;
export type SeriesGame = Series['games'][number];

export interface SeriesTerms {
  bestOf: number;
  /** Someone has to go on, so a drawn game is played again. */
  knockout: boolean;
}

/** Games won by each side. In a knockout, three draws running count as one for the higher seed. */
export function winsIn({ seeds, games }: Series, { knockout }: SeriesTerms): [number, number] {
  const wins: [number, number] = [0, 0];
  let draws = 0;
  for (const game of games) {
    draws = game.winner === null ? draws + 1 : 0;
    const bySeed = knockout && draws === DRAWS_BEFORE_SEED_DECIDES;
    const winner = bySeed ? Math.min(...seeds) : game.winner;
    if (bySeed) draws = 0;
    if (winner !== null) wins[winner === seeds[0] ? 0 : 1]++;
  }
  return wins;
}

/** The winner's seed, null for a draw, or undefined while games remain. */
export function winnerOf(series: Series, terms: SeriesTerms): number | null | undefined {
  const [first, second] = winsIn(series, terms);
  const left = terms.bestOf - (terms.knockout ? first + second : series.games.length);
  if (Math.abs(first - second) > left) return series.seeds[first > second ? 0 : 1];
  return left <= 0 ? null : undefined;
}
