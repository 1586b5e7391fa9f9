import { LRUCache } from 'lru-cache';
import { at } from '#shared/kit/at';
import { POINTS, resultFor } from '../series.ts';
import type { Format, Pairing } from './format.ts';

/** An entrant's totals. `against` is the points taken from each opponent. */
interface Totals {
  points: number;
  against: Map<number, number>;
  lead: number;
  decided: number;
}

/** By the circle method: all but one stand in a ring, and an odd number rest in turn. */
function schedule(count: number): (Pairing & { sides: [number, number] })[] {
  const ring = count - 1 + (count % 2);
  const pairings: ReturnType<typeof schedule> = [];
  for (let round = 0; round < ring; round++) {
    for (let step = count % 2; step < ring / 2; step++) {
      const first = (round - step + ring) % ring;
      const second = step === 0 ? ring : (round + step) % ring;
      pairings.push({ bracket: 'league', round: round + 1, sides: [first, second] });
    }
  }
  return pairings;
}

/** Making 32,640 pairings anew at each change would keep the collector busy. */
const SCHEDULES = new LRUCache({ max: 8, memoMethod: schedule });

/** Everyone meets everyone once. An entrant goes on to their next round without waiting for the rest. */
export const roundRobin: Format = {
  knockout: false,

  pairings(field) {
    const busy = field.entrants.map(() => false);
    // A match that was put off comes before others that have begun since.
    for (const stored of field.results)
      if (stored?.playing && !stored.decision) for (const seed of stored.seeds) busy[seed] = true;
    const isGone = field.entrants.map(({ rest }) => rest !== null);
    return SCHEDULES.memo(busy.length).map((pairing, slot) => {
      const { bracket, round, sides } = pairing;
      const stored = field.results[slot];
      const { 0: one, 1: other } = sides;
      // Nearly all of a large event's, so they take the shortest way.
      if (stored?.decision) return { bracket, round, sides, series: stored };
      const holdsNobody =
        stored?.playing !== undefined || isGone[one] === true || isGone[other] === true;
      const series =
        !holdsNobody && (busy[one] || busy[other]) ? undefined : field.seriesOf(slot, sides);
      if (!holdsNobody && !series?.decision) busy[one] = busy[other] = true;
      return series ? { bracket, round, sides, series } : pairing;
    });
  },

  /** Ties break by the matches between those tied, then by score difference, then by seed. */
  standings({ entrants }, pairings) {
    const all = entrants.map((): Totals => ({
      points: 0,
      against: new Map(),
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
        totals.points += POINTS[result];
        totals.against.set(seeds[1 - side] ?? 0, POINTS[result]);
        totals.decided++;
      });
    }
    return all.map(({ points, against, lead, decided }, seed) => {
      const amongTied = [...against].reduce(
        (sum, [other, won]) => (all[other]?.points === points ? sum + won : sum),
        0,
      );
      return { merit: [points, amongTied, lead, -seed], out: decided === entrants.length - 1 };
    });
  },
};
