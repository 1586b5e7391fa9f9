import { helpers } from 'brackets-manager';
import { at } from '#shared/kit/at';
import type { Bracket, Pairing, Slot } from './bracket.ts';
import type { Series } from './series.ts';

const POINTS_FOR_WIN = 2;
const POINTS_FOR_DRAW = 1;

/** What each seed has earned in these series. */
function pointsIn(series: readonly Series[], entrants: number): number[] {
  const points = Array<number>(entrants).fill(0);
  for (const { seeds, decision } of series) {
    for (const seed of seeds) {
      if (decision?.winner === seed) points[seed] = at(points, seed) + POINTS_FOR_WIN;
      else if (decision?.winner === null) points[seed] = at(points, seed) + POINTS_FOR_DRAW;
    }
  }
  return points;
}

function scoreDifferences(series: readonly Series[], entrants: number): number[] {
  const differences = Array<number>(entrants).fill(0);
  for (const {
    seeds: [first, second],
    games,
  } of series) {
    const lead = games.reduce((sum, { scores }) => sum + scores[0] - scores[1], 0);
    differences[first] = at(differences, first) + lead;
    differences[second] = at(differences, second) - lead;
  }
  return differences;
}

/** Everyone meets everyone once. An entrant goes on to their next round without waiting for the rest. */
export class RoundRobin implements Bracket {
  readonly slots: Slot[] = [];
  /** Each seed's remaining pairings, the next one last. */
  private readonly remaining: Pairing[][];

  constructor(private readonly entrants: number) {
    this.remaining = Array.from({ length: entrants }, () => []);
    const rounds = helpers.makeRoundRobinMatches([...this.remaining.keys()], 'simple');
    for (const [index, duels] of rounds.entries()) {
      for (const seeds of duels) {
        const pairing = { slot: this.slots.length, seeds };
        this.slots.push({ id: pairing.slot, bracket: 'league', round: index + 1, sides: seeds });
        for (const seed of seeds) at(this.remaining, seed).push(pairing);
      }
    }
    for (const pairings of this.remaining) pairings.reverse();
  }

  ready(): Pairing[] {
    return this.remaining.flatMap((pairings, seed) => {
      const next = pairings.at(-1);
      return next?.seeds[0] === seed && at(this.remaining, next.seeds[1]).at(-1) === next
        ? [next]
        : [];
    });
  }

  decide(slot: number): Promise<void> {
    for (const side of at(this.slots, slot).sides) at(this.remaining, Number(side)).pop();
    return Promise.resolve();
  }

  /** Ties break by the matches between those tied, then by score difference, then by seed. */
  standings(series: readonly Series[]): { place: number; out: boolean }[] {
    const points = pointsIn(series, this.entrants);
    const amongTied = series.filter(
      ({ seeds: [first, second] }) => points[first] === points[second],
    );
    const merits = [
      points,
      pointsIn(amongTied, this.entrants),
      scoreDifferences(series, this.entrants),
    ];
    const order = [...points.keys()].sort(
      (one, other) =>
        merits.map((merit) => at(merit, other) - at(merit, one)).find(Boolean) ?? one - other,
    );
    return this.remaining.map((pairings, seed) => ({
      place: 1 + order.indexOf(seed),
      out: pairings.length === 0,
    }));
  }
}
