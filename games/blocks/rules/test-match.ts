import { at } from '#shared/kit/at';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import type { Refusal } from '#shared/kit/rules';
import { rules } from './index.ts';
import type { Placement } from './pieces.ts';
import type { BlocksEvent, BlocksInput, BlocksSettings, BlocksState, Move } from './types.ts';
import type { BlocksView } from './view.ts';

/** A seeded match with shorthands for tests. */
export class TestMatch extends Match<
  BlocksSettings,
  BlocksState,
  BlocksInput,
  BlocksView,
  BlocksEvent
> {
  constructor(seats = 2, seed: string | number = 0, timeLimit = rules.defaultTimeLimit) {
    super(rules, configFor(rules, seats, { timeLimit }), new SeededRandom(seedFrom(seed)));
  }

  /** Gives a seat a stack, drawn with its top row first, and a piece. */
  arrange(seat: number, drawing: string, piece: Placement): void {
    const rows = drawing.split(/\s+/).filter(Boolean).reverse();
    Object.assign(at(this.state.wells, seat), piece, { rows, lowest: piece.y });
  }

  play(seat: number, ...moves: Move[]): Refusal | undefined {
    return this.submit(seat, { piece: at(this.state.wells, seat).piece, moves });
  }

  /** Clears that many lines with an upright I, and leaves a row behind. */
  clear(seat: number, lines: number): void {
    const drawing = `${'.#........ '.repeat(5 - lines)} ${'.######### '.repeat(lines)}`;
    this.arrange(seat, drawing, { kind: 'I', rotation: 1, x: -2, y: 10 });
    this.play(seat, 'drop');
  }

  wait(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) this.step();
  }
}
