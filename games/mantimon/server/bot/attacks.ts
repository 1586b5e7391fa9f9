import type { Attack } from '../../rules/cards.ts';
import { canPay, definitionOf, fullHpOf } from '../../rules/creatures.ts';
import { attackDamage } from '../../rules/damage.ts';
import type { Effect, EffectOf } from '../../rules/effects/effect.ts';
import type { Status } from '../../rules/enums.ts';
import { playerAt, type CardInstance, type MantimonState } from '../../rules/state.ts';

// Every worth in the bot is in points of damage.
const POINT_WORTH = 60;
const WIN_WORTH = 1000;
export const ENERGY_WORTH = 20;
export const CARD_WORTH = 6;
const STATUS_WORTH: Record<Status, number> = {
  poisoned: 15,
  burned: 25,
  asleep: 15,
  paralysed: 30,
  confused: 20,
};
const DAMAGE_COUNTER = 10;

/** A creature of `seat` against one of the other side; either may still be on the bench. */
export interface Duel {
  state: MantimonState;
  seat: number;
  attacker: CardInstance;
  defender: CardInstance;
}

export function hpLeft(state: MantimonState, creature: CardInstance): number {
  return fullHpOf(state, creature) - creature.damage;
}

/** What it is worth to `seat` to do this much damage to a creature of the other side. */
export function harmWorth(
  state: MantimonState,
  seat: number,
  victim: CardInstance,
  damage: number,
): number {
  const left = hpLeft(state, victim);
  if (damage < left) return damage;
  const { points } = definitionOf(state.cards, victim);
  const { winConditions, prizes } = state.rules;
  if (winConditions.score && playerAt(state, seat).score + points >= prizes.toWin) return WIN_WORTH;
  return left + points * POINT_WORTH + victim.energy.length * ENERGY_WORTH;
}

/** The mean of a measure over some effects, with each coin counted as half a head. */
export function expected(effects: readonly Effect[], measure: (effect: Effect) => number): number {
  let sum = 0;
  for (const effect of effects) {
    sum +=
      effect.handler === 'coin_flip'
        ? (effect.flips * (expected(effect.heads, measure) + expected(effect.tails, measure))) / 2
        : measure(effect);
  }
  return sum;
}

export function boostOf({ amount, per }: EffectOf<'boost_damage'>, duel: Duel): number {
  switch (per) {
    case undefined:
      return amount;
    case 'bench':
      return amount * playerAt(duel.state, duel.seat).bench.length;
    case 'energy':
      return amount * duel.attacker.energy.length;
    case 'damage':
      return amount * Math.floor(duel.attacker.damage / DAMAGE_COUNTER);
  }
}

/** A rough worth of an effect, whoever it ends up reaching. */
export function roughWorth(effect: Effect, user: CardInstance): number {
  const toSelf = 'target' in effect && effect.target === 'self' ? -1 : 1;
  switch (effect.handler) {
    case 'deal_damage':
      return toSelf * effect.amount;
    case 'apply_status':
      return toSelf * STATUS_WORTH[effect.status];
    case 'discard_energy':
      return toSelf * effect.count * ENERGY_WORTH;
    case 'heal':
      return Math.min(effect.amount, user.damage);
    case 'guard':
      return effect.amount / 2;
    case 'attach_energy':
      return effect.count * ENERGY_WORTH;
    case 'discard_cards':
      return (effect.who === 'self' ? -1 : 1) * effect.count * CARD_WORTH;
    case 'draw_cards':
    case 'search_deck':
    case 'recover_cards':
      return effect.count * CARD_WORTH;
    case 'remove_status':
      return CARD_WORTH;
    case 'boost_damage':
    case 'switch_active':
    case 'coin_flip':
      return 0;
  }
}

function damageOf(attack: Attack, duel: Duel, boost: number): number {
  const { state, seat, attacker, defender } = duel;
  const own = expected(attack.effects, (effect) =>
    effect.handler === 'boost_damage' ? boostOf(effect, duel) : 0,
  );
  const base = attack.damage + own + boost + playerAt(state, seat).flags.boost;
  return attackDamage(state, attacker, defender, base).amount;
}

export function attackWorth(attack: Attack, duel: Duel, boost = 0): number {
  const { state, seat, attacker, defender } = duel;
  const blow = harmWorth(state, seat, defender, damageOf(attack, duel, boost));
  return blow + expected(attack.effects, (effect) => roughWorth(effect, attacker));
}

/** The attacks that a creature could pay for with `more` energy, taken to be of the right type. */
function payable({ state, attacker }: Duel, more: number): Attack[] {
  const { energy } = attacker;
  return definitionOf(state.cards, attacker).attacks.filter(({ cost }) =>
    more > 0 ? cost.length <= energy.length + more : canPay(state.cards, energy, cost),
  );
}

export function bestAttackWorth(duel: Duel, more: number, boost = 0): number {
  return Math.max(0, ...payable(duel, more).map((attack) => attackWorth(attack, duel, boost)));
}

export function mostDamage(duel: Duel, more: number): number {
  return Math.max(0, ...payable(duel, more).map((attack) => damageOf(attack, duel, 0)));
}
