import { at } from '#shared/kit/at';
import type { Action, ActionOf } from '../../rules/actions.ts';
import { cardOf, type Modifier } from '../../rules/cards.ts';
import { creatureAt, creaturesOf, definitionOf, retreatCostOf } from '../../rules/creatures.ts';
import type { Effect } from '../../rules/effects/effect.ts';
import { candidatesFor } from '../../rules/effects/targets.ts';
import { opponentOf, playerAt, type CardInstance } from '../../rules/state.ts';
import {
  attackWorth,
  bestAttackWorth,
  boostOf,
  CARD_WORTH,
  ENERGY_WORTH,
  expected,
  roughWorth,
} from './attacks.ts';
import { duelOf, energyToCome, energyWorth, isDoomed } from './positions.ts';
import type { Outlook } from './skills.ts';
import { switchWorth, targetWorth } from './targets.ts';

/** Creatures go down before anything else, since they change what the other cards are worth. */
const CREATURE_WORTH = 2000;
/** With no more cards than this in its deck, a bot stops drawing extra ones. */
const DECK_RESERVE = 7;
/** The hand size that a draw is worth most below. */
const FULL_HAND = 8;

function effectWorth(outlook: Outlook, effect: Effect, source: CardInstance): number {
  const { state, seat, skill } = outlook;
  const player = playerAt(state, seat);
  if ('target' in effect) {
    const targets = candidatesFor(effect.target, {
      state,
      seat,
      player,
      source,
      origin: 'trainer',
    });
    return Math.max(0, ...targets.map((target) => targetWorth(outlook, effect, target)));
  }
  if (effect.handler === 'boost_damage') {
    const duel = player.active && duelOf(outlook, player.active);
    if (!duel) return 0;
    const more = energyToCome(outlook);
    const gain = bestAttackWorth(duel, more, boostOf(effect, duel)) - bestAttackWorth(duel, more);
    return skill.patient ? gain : Math.max(1, gain);
  }
  if (effect.handler === 'draw_cards' || effect.handler === 'search_deck') {
    if (state.rules.winConditions.cannotDraw && player.deck.length <= DECK_RESERVE) return 0;
    if (effect.handler === 'search_deck') return 10 * CARD_WORTH;
    return effect.count * (CARD_WORTH + 2 * Math.max(0, FULL_HAND - player.hand.length));
  }
  return roughWorth(effect, source);
}

function helps({ stat, amount }: Modifier): boolean {
  return amount > 0 === (stat === 'hp' || stat === 'damageDealt');
}

function stadiumWorth({ state, seat }: Outlook, modifier: Modifier): number {
  if (state.stadium?.owner === seat) return 0;
  const reached = (side: number): number =>
    creaturesOf(playerAt(state, side)).filter((creature) => {
      const { energyType } = definitionOf(state.cards, creature);
      return (modifier.only ?? energyType) === energyType;
    }).length;
  const lead = reached(seat) - reached(opponentOf(seat));
  return CARD_WORTH * (helps(modifier) ? lead + 1 : -lead);
}

function trainerWorth(
  outlook: Outlook,
  { card: id, slot }: ActionOf<'playTrainer'>,
  creature: CardInstance,
): number {
  const card = cardOf(outlook.state.cards, id);
  if ('effects' in card)
    return expected(card.effects, (effect) => effectWorth(outlook, effect, creature));
  if (!('modifier' in card)) return 0;
  if (card.trainerType === 'stadium') return stadiumWorth(outlook, card.modifier);
  if (!helps(card.modifier)) return 0;
  const inFront = slot === 0 && !isDoomed(outlook, creature);
  const use = creature.energy.length + (inFront ? 2 : 0);
  return ENERGY_WORTH * (outlook.skill.patient ? use : use + 1);
}

/** What a move that does not end the turn is worth. The bot makes those above zero, the best first. */
function preparationWorth(outlook: Outlook, action: Action): number {
  const { state, seat, skill } = outlook;
  const player = playerAt(state, seat);
  const { active } = player;
  const creature = creatureAt(player, ('slot' in action ? action.slot : undefined) ?? 0);
  if (!creature || !active) return action.type === 'playCreature' ? CREATURE_WORTH : 0;
  switch (action.type) {
    case 'playCreature':
      return CREATURE_WORTH;
    case 'evolve':
      return CREATURE_WORTH + creature.energy.length + (creature === active ? 1 : 0);
    case 'attachEnergy':
      // Scaled down so that it follows the draws and switches that show where it is needed.
      return energyWorth(outlook, creature) / CREATURE_WORTH;
    case 'playTrainer':
      return trainerWorth(outlook, action, creature);
    case 'useAbility': {
      const { effects } = at(definitionOf(state.cards, creature).abilities, action.ability);
      return expected(effects, (effect) => effectWorth(outlook, effect, creature));
    }
    case 'retreat':
      if (!skill.patient) return 0;
      return switchWorth(outlook, creature) - ENERGY_WORTH * retreatCostOf(state, active);
    case 'attack':
    case 'pass':
    case 'choose':
      return 0;
  }
}

function strikeWorth(outlook: Outlook, action: Action): number {
  const { state, seat } = outlook;
  const { active } = playerAt(state, seat);
  const duel = active && duelOf(outlook, active);
  if (!duel || action.type !== 'attack') return 0;
  return attackWorth(at(definitionOf(state.cards, active).attacks, action.attack), duel);
}

function bestOf(
  actions: readonly Action[],
  worthOf: (action: Action) => number,
): Action | undefined {
  let best: Action | undefined;
  let most = 0;
  for (const action of actions) {
    const worth = worthOf(action);
    if (worth <= most) continue;
    best = action;
    most = worth;
  }
  return best;
}

/** Prepares while anything is worth doing, then makes its best attack, or else passes. */
export function bestMove(outlook: Outlook, legal: readonly Action[]): Action {
  return (
    bestOf(legal, (action) => preparationWorth(outlook, action)) ??
    bestOf(legal, (action) => strikeWorth(outlook, action)) ?? { type: 'pass' }
  );
}
