import { at } from '#shared/kit/at';
import { resultFor } from '../series.ts';
import type { Format, Pairing } from './format.ts';

const POINTS = { wins: 2, draws: 1, losses: 0 };

/** An entrant's totals. `against` is the points taken from each opponent. */
interface Totals {
  points: number;
  against: number[];
  lead: number;
  decided: number;
}

/** Everyone meets everyone once. An entrant goes on to their next round without waiting for the rest. */
export const roundRobin: Format = {
  knockout: false,

  /** By the circle method: all but one stand in a ring, and an odd number rest in turn. */
  pairings(field) {
    const count = field.entrants.length;
    const ring = count - 1 + (count % 2);
    const busy = field.entrants.map(() => false);
    const pairings: Pairing[] = [];
    for (let round = 0; round < ring; round++) {
      for (let step = count % 2; step < ring / 2; step++) {
        const first = (round - step + ring) % ring;
        const second = step === 0 ? ring : (round + step) % ring;
        const sides = [first, second];
        const series =
          busy[first] || busy[second] ? undefined : field.seriesOf(pairings.length, sides);
        if (!series?.decision) busy[first] = busy[second] = true;
        pairings.push({ bracket: 'league', round: round + 1, sides, series });
      }
    }
    return pairings;
  },

  /** Ties break by the matches between those tied, then by score difference, then by seed. */
  standings({ entrants }, pairings) {
    const all = entrants.map((): Totals => ({
      points: 0,
      against: entrants.map(() => 0),
      lead: 0,
      decided: 0,
    }));
    for (const { series } of pairings) {
      series?.seeds.forEach((seed, side, seeds) => {
        const totals = at(all, seed);
        const result = resultFor(series, seed);
        for (const { scores } of series.matches)
          totals.lead += (scores[side] ?? 0) - (scores[1 - side] ?? 0);
        if (!result) return;
        totals.points += totals.against[seeds[1 - side] ?? 0] = POINTS[result];
        totals.decided++;
      });
    }
    return all.map(({ points, against, lead, decided }, seed) => {
      const amongTied = against.reduce(
        (sum, won, other) => (all[other]?.points === points ? sum + won : sum),
        0,
      );
      return { merit: [points, amongTied, lead, -seed], out: decided === entrants.length - 1 };
    });
  },
};
