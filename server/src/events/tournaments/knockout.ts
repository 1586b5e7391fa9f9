import { setImmediate } from 'node:timers/promises';
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import type { ParticipantResult } from 'brackets-model';
import { at } from '#shared/kit/at';
import type { Bracket, Pairing, Side, Slot } from './bracket.ts';

const GROUPS = ['winners', 'losers', 'final'] as const;
/** The library gives a smaller double elimination no losers' bracket. */
const SMALLEST_DOUBLE = 4;

function sideOf(opponent: ParticipantResult | null): Side {
  if (opponent === null) return 'bye';
  return opponent.id === null ? 'unknown' : Number(opponent.id);
}

/** Single or double elimination, by brackets-manager. Byes go to the top seeds. */
export class Knockout implements Bracket {
  slots: Slot[] = [];
  private readonly manager = new BracketsManager(new InMemoryDatabase());
  private readonly winners = new Map<number, number>();

  private constructor(
    private readonly entrants: number,
    private readonly lives: 1 | 2,
  ) {}

  static async create(
    type: 'single_elimination' | 'double_elimination',
    entrants: number,
  ): Promise<Knockout> {
    const knockout = new Knockout(entrants, type === 'double_elimination' ? 2 : 1);
    let size = knockout.lives === 2 ? SMALLEST_DOUBLE : 2;
    while (size < entrants) size *= 2;
    await knockout.manager.create.stage({
      tournamentId: 0,
      name: type,
      type,
      seeding: Array.from({ length: size }, (_, seed) => (seed < entrants ? String(seed) : null)),
      settings: { seedOrdering: ['inner_outer'], grandFinal: 'double' },
    });
    await knockout.read();
    return knockout;
  }

  ready(): Pairing[] {
    return this.slots.flatMap(({ id, sides: [first, second] }): Pairing[] =>
      typeof first === 'number' && typeof second === 'number' && !this.winners.has(id)
        ? [{ slot: id, seeds: [first, second] }]
        : [],
    );
  }

  async decide(slot: number, winner: number | null): Promise<void> {
    if (winner === null) throw new RangeError('A knockout match needs a winner.');
    const side = at(this.slots, slot).sides[0] === winner ? 'opponent1' : 'opponent2';
    await this.manager.update.match({ id: slot, [side]: { result: 'win' } });
    this.winners.set(slot, winner);
    await this.read();
    // The library never yields, and a whole bracket is decided in a row when it is loaded.
    await setImmediate();
  }

  /** Those who went out in the same round share a place. */
  standings(): { place: number; out: boolean }[] {
    const losses = Array<number>(this.entrants).fill(0);
    const lasted = Array<number>(this.entrants).fill(Infinity);
    for (const { id, bracket, round, sides } of this.slots) {
      const winner = this.winners.get(id);
      const loser = sides.find((side) => side !== winner);
      if (winner === undefined || typeof loser !== 'number') continue;
      losses[loser] = at(losses, loser) + 1;
      if (losses[loser] === this.lives)
        lasted[loser] = bracket === 'final' ? this.slots.length : round;
    }
    return lasted.map((own) => ({
      place: 1 + lasted.filter((other) => other > own).length,
      out: own !== Infinity,
    }));
  }

  private async read(): Promise<void> {
    const { match: matches, round: rounds } = await this.manager.export();
    this.slots = matches.map(({ id, group_id, round_id, opponent1, opponent2 }) => ({
      id: Number(id),
      bracket: at(GROUPS, Number(group_id)),
      round: at(rounds, Number(round_id)).number,
      sides: [sideOf(opponent1), sideOf(opponent2)],
    }));
    // The grand final is played a second time only if the unbeaten finalist loses the first.
    const final = this.slots.find(({ bracket }) => bracket === 'final');
    const winner = final && this.winners.get(final.id);
    if (final && (winner === undefined || winner === final.sides[0])) this.slots.pop();
  }
}
