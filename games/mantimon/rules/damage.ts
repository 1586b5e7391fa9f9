import { definitionOf, modifierOf } from './creatures.ts';
import type { Change } from './events.ts';
import type { CardInstance, MantimonState } from './state.ts';

export type Blow = Required<Pick<Change, 'amount'>> & Pick<Change, 'affinity'>;

function afterDefences(state: MantimonState, defender: CardInstance, amount: number): number {
  return Math.max(0, amount + modifierOf(state, defender, 'damageTaken') - defender.guard);
}

/** An attack's damage to a benched creature: as `attackDamage`, without weakness and resistance. */
export function benchDamage(
  state: MantimonState,
  attacker: CardInstance,
  defender: CardInstance,
  base: number,
): Blow {
  const amount = base + modifierOf(state, attacker, 'damageDealt');
  return { amount: amount > 0 ? afterDefences(state, defender, amount) : 0 };
}

/**
 * An attack's damage to the active defender: the base, the attacker's modifiers, a stop if that is
 * zero, weakness, resistance, the defender's modifiers, and never below zero.
 *
 * @example attackDamage(state, attacker, defender, 30) // { amount: 60, affinity: 'weak' }
 */
export function attackDamage(
  state: MantimonState,
  attacker: CardInstance,
  defender: CardInstance,
  base: number,
): Blow {
  let amount = base + modifierOf(state, attacker, 'damageDealt');
  if (amount <= 0) return { amount: 0 };
  const { weaknessFactor, weaknessBonus, resistance } = state.rules.energy;
  const { energyType } = definitionOf(state.cards, attacker);
  const card = definitionOf(state.cards, defender);
  const plain = amount;
  if (card.weakness === energyType) amount = amount * weaknessFactor + weaknessBonus;
  if (card.resistance === energyType) amount -= resistance;
  const blow: Blow = { amount: afterDefences(state, defender, amount) };
  if (amount !== plain) blow.affinity = amount > plain ? 'weak' : 'resists';
  return blow;
}
