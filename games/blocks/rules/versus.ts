import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import type { Context } from '#shared/kit/rules';
import { lock, type Side } from './lock.ts';
import { GARBAGE_TICKS, PREVIEWS } from './measures.ts';
import { KINDS } from './pieces.ts';
import { WIDTH } from './stack.ts';
import type { BlocksEvent, BlocksState } from './types.ts';
import { ageWell } from './well.ts';

export function sideOf(state: BlocksState, seat: number, { emit }: Context<BlocksEvent>): Side {
  const send = (lines: number): void => void at(state.ledgers, seat).outgoing.push(lines);
  return { seat, well: at(state.wells, seat), emit, send };
}

function drawPiece(state: BlocksState, random: Random): void {
  if (state.bag.length === 0) state.bag = [...KINDS];
  const kind = random.choice(state.bag);
  state.bag = state.bag.filter((other) => other !== kind);
  state.order += kind;
}

export function fillPreviews(state: BlocksState, seat: number, random: Random): void {
  const [well, ledger] = [at(state.wells, seat), at(state.ledgers, seat)];
  while (well.next.length < PREVIEWS) {
    if (ledger.dealt === state.order.length) drawPiece(state, random);
    well.next += state.order.charAt(ledger.dealt++);
  }
}

/** An attacker's opponents take its attacks in turn. */
function nextTarget({ wells, ledgers }: BlocksState, seat: number): number | undefined {
  const { target } = at(ledgers, seat);
  return wells
    .map((_, step) => (target + 1 + step) % wells.length)
    .find((other) => other !== seat && !at(wells, other).out);
}

function landAttacks(state: BlocksState, { random, emit }: Context<BlocksEvent>): void {
  for (const [seat, ledger] of state.ledgers.entries()) {
    for (const lines of ledger.outgoing.splice(0)) {
      const target = nextTarget(state, seat);
      if (target === undefined) continue;
      ledger.target = target;
      at(state.wells, target).incoming.push({ lines, gap: random.int(WIDTH), wait: GARBAGE_TICKS });
      emit({ type: 'attacked', seat, target, lines });
    }
  }
}

export function endIfDecided(state: BlocksState): void {
  const standing = state.wells.filter(({ out }) => !out).length;
  state.over = standing <= (state.wells.length > 1 ? 1 : 0);
}

/** Attacks land and the end is judged only once every well has moved, so seat order never matters. */
export function playTick(state: BlocksState, context: Context<BlocksEvent>): void {
  state.tick++;
  for (const [seat, ledger] of state.ledgers.entries()) {
    const side = sideOf(state, seat, context);
    if (ageWell(state, side)) lock(side);
    fillPreviews(state, seat, context.random);
    if (!side.well.out) ledger.ticksLived++;
  }
  landAttacks(state, context);
  endIfDecided(state);
}
