import * as z from 'zod';
import { VERDICTS } from '#shared/protocol/tournaments';

const DRAWS_BEFORE_SEED_DECIDES = 3;

/** The matches of one pairing, as stored. Entrants are seeds, 0 being the top. */
export const seriesShape = z.object({
  /** The pairing's index. */
  slot: z.int(),
  seeds: z.array(z.int()),
  /** In a format that pairs as it goes. */
  round: z.int().optional(),
  /** On an arena's clock: when it was drawn, and when its players may be paired again. */
  drawnAt: z.number().optional(),
  freeAt: z.number().optional(),
  /** `matchId` is null for a match that left no record. */
  matches: z.array(
    z.object({
      matchId: z.string().nullable(),
      winner: z.int().nullable(),
      scores: z.array(z.int()),
      /** With more than two seats. */
      places: z.array(z.int()).optional(),
      /** It ended by a resignation in its first seconds. */
      thrown: z.boolean().optional(),
    }),
  ),
  /** The id of the match being played, and of the process that began it. */
  playing: z.string().optional(),
  begunBy: z.string().optional(),
  decision: z
    .object({
      winner: z.int().nullable(),
      verdict: z.enum(VERDICTS),
      /** Nobody came, so nobody scores. A knockout's `winner` then only goes on. */
      unattended: z.boolean().optional(),
      /** Those who did not come, when several others did. For these others it does not count. */
      missed: z.array(z.int()).optional(),
    })
    .optional(),
});
export type Series = Readonly<z.infer<typeof seriesShape>>;

/** Matches won by each side. In a knockout, three draws running count as one for the higher seed. */
export function winsIn({ seeds, matches }: Series, knockout: boolean): number[] {
  let draws = 0;
  const winners = matches.map(({ winner }) => {
    draws = winner === null ? (draws % DRAWS_BEFORE_SEED_DECIDES) + 1 : 0;
    return knockout && draws === DRAWS_BEFORE_SEED_DECIDES ? Math.min(...seeds) : winner;
  });
  return seeds.map((seed) => winners.filter((winner) => winner === seed).length);
}

/** Undefined while matches remain. A knockout plays a drawn match again. */
export function decisionOf(series: Series, bestOf: number, knockout: boolean): Series['decision'] {
  const wins = winsIn(series, knockout);
  const [most = 0, next = 0] = wins.toSorted((one, other) => other - one);
  const left = bestOf - (knockout ? most + next : series.matches.length);
  const leader = series.seeds[wins.indexOf(most)] ?? null;
  if (most - next > left) return { winner: leader, verdict: 'played' };
  return left <= 0 ? { winner: null, verdict: 'played' } : undefined;
}

/** By side. Undefined until the series is decided. */
export function placesIn({ seeds, matches, decision }: Series): number[] | undefined {
  if (!decision) return undefined;
  const played = decision.verdict === 'played' ? matches.at(-1)?.places : undefined;
  return (
    played ?? seeds.map((seed) => (decision.winner === null || decision.winner === seed ? 1 : 2))
  );
}

/** Undefined until the series is decided. */
export function resultFor(series: Series, seed: number): 'wins' | 'draws' | 'losses' | undefined {
  const { decision, seeds } = series;
  if (!decision) return undefined;
  if (decision.missed) return decision.missed.includes(seed) ? 'losses' : undefined;
  if (decision.unattended) return 'losses';
  if (decision.winner !== null) return decision.winner === seed ? 'wins' : 'losses';
  return placesIn(series)?.[seeds.indexOf(seed)] === 1 ? 'draws' : 'losses';
}

/** In every format, for a series between two. */
export const POINTS = { wins: 2, draws: 1, losses: 0 };
