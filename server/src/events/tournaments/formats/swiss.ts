import blossom from 'edmonds-blossom-fixed';
import { at } from '#shared/kit/at';
import { POINTS, resultFor } from '../series.ts';
import { drawnPairings, opponentsPoints, type Field, type Format, type Pairing } from './format.ts';

/** Who may meet: those this near in the standings, which is twice what anyone can have met. */
const REACH = 32;
/** What a pairing costs. Each outweighs the sum of all those after it. */
const COST = { rematch: 1e13, secondBye: 1e11, byePlace: 2e8, pointsSquared: 1e3, nearSeed: 0.125 };

const roundOf = ({ results }: Field): number => results.at(-1)?.round ?? 0;
const roundsLeft = (field: Field): number => (field.terms.rounds ?? 0) - roundOf(field);

function pointsOf({ entrants }: Field, pairings: readonly Pairing[]): number[] {
  const points = entrants.map(() => 0);
  for (const { series } of pairings) {
    for (const seed of series?.seeds ?? [])
      points[seed] = at(points, seed) + POINTS[(series && resultFor(series, seed)) ?? 'losses'];
  }
  return points;
}

/** The cheapest way to pair them all, best first. With an odd number, one is paired with the bye. */
function pair(ranked: number[], points: number[], pairings: readonly Pairing[]): number[][] {
  const keyOf = (seeds: number[]): string => seeds.toSorted().join();
  const meetings = new Map<string, number>();
  const timesOf = (...seeds: number[]): number => meetings.get(keyOf(seeds)) ?? 0;
  for (const { series } of pairings)
    if (series) meetings.set(keyOf(series.seeds), timesOf(...series.seeds) + 1);

  const bye = ranked.length;
  const edges: Parameters<typeof blossom>[0] = [];
  for (const [rank, seed] of ranked.entries()) {
    for (const [between, other] of ranked.slice(rank + 1, rank + 1 + REACH).entries()) {
      const gap = at(points, seed) - at(points, other);
      const cost =
        timesOf(seed, other) * COST.rematch +
        gap ** 2 * COST.pointsSquared +
        Math.abs(between + 1 - Math.min(REACH, bye >> 1)) * COST.nearSeed;
      edges.push([rank, rank + 1 + between, -cost]);
    }
    if (bye % 2 === 1)
      edges.push([rank, bye, -timesOf(seed) * COST.secondBye - (bye - rank) * COST.byePlace]);
  }
  const partners = blossom(edges, true);
  return ranked.flatMap((seed, rank) => {
    const partner = at(partners, rank);
    return partner < rank ? [] : [partner === bye ? [seed] : [seed, at(ranked, partner)]];
  });
}

function goesOn(field: Field): boolean {
  return roundsLeft(field) > 0 && field.entrants.filter(({ withdrawn }) => !withdrawn).length > 1;
}

/** A set number of rounds, in each of which equal scores meet. */
export const swiss: Format = {
  knockout: false,
  pairings: drawnPairings,

  draw: {
    goesOn,
    takesLateEntry: (field) => roundOf(field) <= roundsLeft(field),

    /** Whoever is gone sits the round out, unless that leaves nobody a match. */
    next(field, pairings) {
      if (!goesOn(field) || pairings.some(({ series }) => series && !series.decision)) return [];
      const { entrants } = field;
      const staying = [...entrants.keys()].filter((seed) => !at(entrants, seed).withdrawn);
      const here = staying.filter((seed) => at(entrants, seed).rest === null);
      const points = pointsOf(field, pairings);
      const ties = opponentsPoints(pairings, points);
      const ranked = (here.length > 1 ? here : staying).sort(
        (one, other) => at(points, other) - at(points, one) || at(ties, other) - at(ties, one),
      );
      return pair(ranked, points, pairings).map((seeds) => ({ seeds, round: roundOf(field) + 1 }));
    },
  },

  standings(field, pairings) {
    const points = pointsOf(field, pairings);
    const isPlaying = new Set(
      pairings.flatMap(({ series }) => (series && !series.decision ? series.seeds : [])),
    );
    return opponentsPoints(pairings, points).map((tieBreak, seed) => ({
      merit: [at(points, seed), tieBreak, -seed],
      tieBreak,
      out: roundsLeft(field) === 0 && !isPlaying.has(seed),
    }));
  },
};
