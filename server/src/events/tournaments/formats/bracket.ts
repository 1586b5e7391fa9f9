import { at } from '#shared/kit/at';
import type { Field, Pairing, Side, Standing } from './format.ts';

/** Builds a knockout's pairings, round by round. */
export class Bracket {
  readonly pairings: Pairing[] = [];

  constructor(private readonly field: Field) {}

  /** Pairs each two neighbours. */
  addRound(bracket: Pairing['bracket'], line: Side[]): { winners: Side[]; losers: Side[] } {
    const last = this.pairings.at(-1);
    const round = last?.bracket === bracket ? last.round + 1 : 1;
    const [winners, losers]: [Side[], Side[]] = [[], []];
    for (let index = 0; index < line.length; index += 2) {
      const sides = line.slice(index, index + 2);
      const seeds = sides.filter((side) => typeof side === 'number');
      const series =
        seeds.length === 2 ? this.field.seriesOf(this.pairings.length, seeds) : undefined;
      this.pairings.push({ bracket, round, sides, series });
      const winner = series?.decision?.winner ?? 'unknown';
      const hasBye = sides.includes('bye');
      winners.push(hasBye ? (sides.find((side) => side !== 'bye') ?? 'bye') : winner);
      if (winner === 'unknown') losers.push(hasBye ? 'bye' : 'unknown');
      else losers.push(...sides.filter((side) => side !== winner));
    }
    return { winners, losers };
  }

  /** The top seeds get the byes, and meet as late as they can. @returns the losers by round */
  addWinnersBracket(minSize: number): { winner: Side; losers: Side[][] } {
    const count = this.field.entrants.length;
    let seeds = [0];
    while (seeds.length < Math.max(minSize, count))
      seeds = seeds.flatMap((seed, _, { length }) => [seed, 2 * length - 1 - seed]);
    let line = seeds.map((seed): Side => (seed < count ? seed : 'bye'));
    const losers: Side[][] = [];
    while (line.length > 1) {
      const round = this.addRound('winners', line);
      losers.push(round.losers);
      line = round.winners;
    }
    return { winner: at(line, 0), losers };
  }
}

/** Those who went out in the same round share a place. Of the rest, the unbeaten and the furthest on lead. */
export function knockoutStandings(
  lives: number,
  { entrants }: Field,
  pairings: readonly Pairing[],
): Standing[] {
  const lostIn = entrants.map((): number[] => []);
  const reached = entrants.map(() => 0);
  for (const { bracket, round, sides, series } of pairings) {
    for (const side of sides)
      if (typeof side === 'number') reached[side] = bracket === 'final' ? pairings.length : round;
    if (!series?.decision) continue;
    for (const seed of series.seeds.filter((one) => one !== series.decision?.winner))
      at(lostIn, seed).push(bracket === 'final' ? pairings.length : round);
  }
  return lostIn.map((rounds, seed) => {
    const outIn = rounds[lives - 1];
    const merit =
      outIn === undefined ? [pairings.length + 1, -rounds.length, at(reached, seed)] : [outIn];
    return { merit, out: outIn !== undefined };
  });
}
