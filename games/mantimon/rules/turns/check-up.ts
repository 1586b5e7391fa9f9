import { about } from '../creatures.ts';
import type { Status } from '../enums.ts';
import type { PlayContext } from '../events.ts';
import { opponentOf, playerAt, type CardInstance, type MantimonState } from '../state.ts';

/** The damage that a status does, to which no modifier applies. */
export function suffer(
  seat: number,
  creature: CardInstance,
  status: Status,
  amount: number,
  { emit }: PlayContext,
): void {
  if (amount === 0) return;
  creature.damage += amount;
  emit({ type: 'damaged', ...about(seat, creature), amount, status });
}

/** Flips the coin that a status calls for. @returns whether it came up heads */
export function flipAgainst(seat: number, status: Status, { random, emit }: PlayContext): boolean {
  const heads = random.int(2) === 0;
  emit({ type: 'flipped', seat, heads, status });
  return heads;
}

function checkCreature(
  state: MantimonState,
  seat: number,
  creature: CardInstance,
  context: PlayContext,
): void {
  const { poison, burn } = state.rules.status;
  const has = (status: Status): boolean => creature.statuses.includes(status);
  const cure = (status: Status): void => {
    creature.statuses = creature.statuses.filter((held) => held !== status);
    context.emit({ type: 'statusRemoved', ...about(seat, creature), status });
  };
  if (has('poisoned')) suffer(seat, creature, 'poisoned', poison, context);
  if (has('burned')) {
    suffer(seat, creature, 'burned', burn, context);
    if (flipAgainst(seat, 'burned', context)) cure('burned');
  }
  if (has('asleep') && flipAgainst(seat, 'asleep', context)) cure('asleep');
  if (has('paralysed') && seat === state.current) cure('paralysed');
}

/** Between turns: poison; burn and its flip; the flip to wake; paralysis, after its owner's turn. */
export function checkUp(state: MantimonState, context: PlayContext): void {
  state.phase = 'end';
  for (const seat of [state.current, opponentOf(state.current)]) {
    const { active } = playerAt(state, seat);
    if (active?.statuses.length) checkCreature(state, seat, active, context);
  }
}
