import type { Random } from '#shared/kit/random';
import type { Action } from './actions.ts';
import { cardOf } from './cards.ts';
import { creatureAt, definitionOf } from './creatures.ts';
import { choiceOf, playerAt, type MantimonState, type Player } from './state.ts';
import { validate } from './validator.ts';

type Offer = (action: Action) => void;

function offerCard(state: MantimonState, player: Player, card: string, offer: Offer): void {
  const definition = cardOf(state.cards, card);
  if (definition.type === 'creature' && definition.stage === 'basic') {
    offer({ type: 'playCreature', card });
  } else if (definition.type === 'trainer' && definition.trainerType !== 'tool') {
    offer({ type: 'playTrainer', card });
  } else {
    for (let slot = 0; slot <= player.bench.length; slot++) {
      if (definition.type === 'energy') offer({ type: 'attachEnergy', card, slot });
      else if (definition.type === 'trainer') offer({ type: 'playTrainer', card, slot });
      else if (definition.evolvesFrom === creatureAt(player, slot)?.card)
        offer({ type: 'evolve', card, slot });
    }
  }
}

/**
 * Every different action that a seat may take now, but for the answers to a choice.
 *
 * @example legalActions(state, 0).at(-1) // { type: 'pass' }
 */
export function legalActions(state: MantimonState, seat: number): Action[] {
  const actions: Action[] = [];
  if (validate(state, seat, { type: 'pass' })) return actions;
  const offer: Offer = (action) => {
    if (!validate(state, seat, action)) actions.push(action);
  };
  const player = playerAt(state, seat);
  for (const zone of [player.hand, player.energyZone]) {
    zone.forEach((card, index) => {
      if (zone.indexOf(card) === index) offerCard(state, player, card, offer);
    });
  }
  for (let slot = 0; slot <= player.bench.length; slot++) {
    const creature = creatureAt(player, slot);
    if (!creature) continue;
    const { abilities, attacks } = definitionOf(state.cards, creature);
    for (let ability = 0; ability < abilities.length; ability++)
      offer({ type: 'useAbility', slot, ability });
    if (slot > 0) offer({ type: 'retreat', slot });
    else for (let attack = 0; attack < attacks.length; attack++) offer({ type: 'attack', attack });
  }
  actions.push({ type: 'pass' });
  return actions;
}

/** Any legal action or answer, for a seat that the match is waiting on. */
export function randomAction(state: MantimonState, seat: number, random: Random): Action {
  const choice = choiceOf(state, seat);
  if (!choice) return random.choice(legalActions(state, seat));
  const count = choice.min + random.int(choice.max - choice.min + 1);
  return { type: 'choose', picks: random.shuffle([...choice.options.keys()]).slice(0, count) };
}
