import * as z from 'zod';
import { VERDICTS } from '#shared/protocol/tournaments';

const DRAWS_BEFORE_SEED_DECIDES = 3;

/** The matches of one pairing, as stored. Entrants are seeds, 0 being the top. */
export const seriesShape = z.object({
  /** The pairing's index. */
  slot: z.int(),
  seeds: z.array(z.int()),
  /** `matchId` is null for a match that left no record: one among bots, or one that failed. */
  matches: z.array(
    z.object({
      matchId: z.string().nullable(),
      winner: z.int().nullable(),
      scores: z.array(z.int()),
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

/** Undefined until the series is decided. */
export function resultFor(
  { decision }: Series,
  seed: number,
): 'wins' | 'draws' | 'losses' | undefined {
  if (!decision) return undefined;
  if (decision.unattended) return 'losses';
  if (decision.winner === null) return 'draws';
  return decision.winner === seed ? 'wins' : 'losses';
}
