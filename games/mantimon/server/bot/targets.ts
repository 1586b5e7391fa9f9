import { creaturesOf, definitionOf } from '../../rules/creatures.ts';
import type { Effect } from '../../rules/effects/effect.ts';
import { playerAt, type CardInstance } from '../../rules/state.ts';
import { bestAttackWorth, ENERGY_WORTH, harmWorth, hpLeft, roughWorth } from './attacks.ts';
import { duelOf, energyToCome, energyWorth, standingOf } from './positions.ts';
import type { Outlook } from './skills.ts';

/** A switch spends a card or energy, so it has to gain more than this. */
const SWITCH_MARGIN = 10;
/** Of a patient bot's healing, no more than this share may go to waste. */
const HEALING_WASTED = 1 / 3;

/** The gain from bringing in a benched creature of one's own. */
export function switchWorth(outlook: Outlook, creature: CardInstance): number {
  const { active } = playerAt(outlook.state, outlook.seat);
  if (!active) return 0;
  const cure = active.statuses.length * ENERGY_WORTH;
  return standingOf(outlook, creature) - standingOf(outlook, active) + cure - SWITCH_MARGIN;
}

/** The gain from dragging out one of the opponent's benched creatures. */
function dragWorth(outlook: Outlook, defender: CardInstance): number {
  const { active } = playerAt(outlook.state, outlook.seat);
  const duel = active && duelOf(outlook, active);
  if (!duel) return 0;
  const more = energyToCome(outlook);
  const stranded = (duel.defender.energy.length - defender.energy.length) * SWITCH_MARGIN;
  const gain = bestAttackWorth({ ...duel, defender }, more) - bestAttackWorth(duel, more);
  return gain + stranded - SWITCH_MARGIN;
}

/** What an effect is worth on one creature, of either side. */
export function targetWorth(outlook: Outlook, effect: Effect, creature: CardInstance): number {
  const { state, seat, skill } = outlook;
  const own = creaturesOf(playerAt(state, seat)).includes(creature);
  const sign = own ? -1 : 1;
  const isActive = state.players.some(({ active }) => active === creature);
  /** Breaks ties towards the creature that matters most. */
  const weight = creature.energy.length + (isActive ? 1 : 0);
  if (effect.handler === 'switch_active')
    return own ? switchWorth(outlook, creature) : dragWorth(outlook, creature);
  if (effect.handler === 'attach_energy') return energyWorth(outlook, creature);
  if (effect.handler === 'discard_energy')
    return creature.energy.length > 0 ? sign * (ENERGY_WORTH + weight) : 0;
  if (effect.handler === 'deal_damage') {
    const nearness = definitionOf(state.cards, creature).points / hpLeft(state, creature);
    return sign * (harmWorth(state, seat, creature, effect.amount) + weight + nearness);
  }
  if (effect.handler === 'remove_status') return creature.statuses.length * ENERGY_WORTH;
  const worth = roughWorth(effect, creature);
  const wasteful = effect.handler === 'heal' && worth < effect.amount * (1 - HEALING_WASTED);
  return worth <= 0 || (wasteful && skill.patient) ? 0 : worth + weight;
}
