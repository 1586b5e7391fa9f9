import { about, switchIn } from '../creatures.ts';
import { attackDamage } from '../damage.ts';
import { runEffect } from '../effects/run-effect.ts';
import type { PlayContext } from '../events.ts';
import { opponentOf, playerAt, type MantimonState, type Step } from '../state.ts';
import { judge } from '../win-conditions.ts';
import { checkUp } from './check-up.ts';
import { askPromotions, knockOuts, takePrizes } from './knock-outs.ts';
import { nextTurn } from './next-turn.ts';
import { askPlacements, reveal } from './setup.ts';

function strike(state: MantimonState, damage: number, { emit }: PlayContext): void {
  const seat = opponentOf(state.current);
  const { active: attacker, flags } = playerAt(state, state.current);
  const defender = playerAt(state, seat).active;
  if (!attacker || !defender) return;
  const blow = attackDamage(state, attacker, defender, damage + flags.boost);
  defender.damage += blow.amount;
  if (blow.amount > 0 || damage > 0) emit({ type: 'damaged', ...about(seat, defender), ...blow });
}

/** Makes one of a seat's benched creatures the active one. */
export function bringIn(
  state: MantimonState,
  seat: number,
  id: number,
  { emit }: PlayContext,
): void {
  const player = playerAt(state, seat);
  const creature = player.bench.find((benched) => benched.id === id);
  if (!creature) throw new RangeError(`Creature ${id} is not on the bench.`);
  switchIn(player, creature);
  emit({ type: 'switchedIn', ...about(seat, creature) });
}

const FLOW = { askPlacements, reveal, knockOuts, judge, promote: askPromotions, checkUp, nextTurn };

function take(state: MantimonState, step: Step, context: PlayContext): void {
  if (step.step === 'effect') runEffect(state, step, context);
  else if (step.step === 'strike') strike(state, step.damage, context);
  else if (step.step === 'swap') bringIn(state, state.current, step.creature, context);
  else if (step.step === 'takePrizes') takePrizes(state, step.seat, step.count, context);
  else FLOW[step.step](state, context);
}

/** Works through the agenda until it is done or a player has to choose. */
export function proceed(state: MantimonState, context: PlayContext): void {
  while (state.choices.length === 0) {
    const step = state.agenda.shift();
    if (!step) return;
    take(state, step, context);
  }
}
