import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import type { Action } from './actions.ts';
import { cardOf } from './cards.ts';
import { creatureAt, definitionOf } from './creatures.ts';
import { choiceOf, playerAt, type MantimonState, type Player } from './state.ts';
import { validate } from './validator.ts';

function addPlays(actions: Action[], state: MantimonState, player: Player, card: string): void {
  const definition = cardOf(state.cards, card);
  if (definition.type === 'creature' && definition.stage === 'basic') {
    actions.push({ type: 'playCreature', card });
  } else if (definition.type === 'trainer' && definition.trainerType !== 'tool') {
    actions.push({ type: 'playTrainer', card });
  } else {
    for (let slot = 0; slot <= player.bench.length; slot++) {
      if (definition.type === 'energy') actions.push({ type: 'attachEnergy', card, slot });
      else if (definition.type === 'trainer') actions.push({ type: 'playTrainer', card, slot });
      else if (definition.evolvesFrom === creatureAt(player, slot)?.card)
        actions.push({ type: 'evolve', card, slot });
    }
  }
}

/** What the player's cards could be used for, each once. Only the validator knows the rules. */
function candidates(state: MantimonState, player: Player): Action[] {
  const actions: Action[] = [];
  for (const zone of [player.hand, player.energyZone]) {
    zone.forEach((card, index) => {
      if (zone.indexOf(card) === index) addPlays(actions, state, player, card);
    });
  }
  for (let slot = 0; slot <= player.bench.length; slot++) {
    const creature = creatureAt(player, slot);
    if (!creature) continue;
    const { abilities, attacks } = definitionOf(state.cards, creature);
    for (let ability = 0; ability < abilities.length; ability++)
      actions.push({ type: 'useAbility', slot, ability });
    if (slot > 0) actions.push({ type: 'retreat', slot });
    else
      for (let attack = 0; attack < attacks.length; attack++)
        actions.push({ type: 'attack', attack });
  }
  actions.push({ type: 'pass' });
  return actions;
}

/**
 * Every different action that a seat may take now, but for the answers to a choice.
 *
 * @example legalActions(state, 0).at(-1) // { type: 'pass' }
 */
export function legalActions(state: MantimonState, seat: number): Action[] {
  if (validate(state, seat, { type: 'pass' })) return [];
  return candidates(state, playerAt(state, seat)).filter(
    (action) => !validate(state, seat, action),
  );
}

const MAX_ANSWERS = 100;

/**
 * What a bot is told that it may do: `legalActions`, or the hundred shortest answers to a choice.
 *
 * @example legalInputs(state, 0)[0] // { type: 'choose', picks: [0] }
 */
export function legalInputs(state: MantimonState, seat: number): Action[] {
  const choice = choiceOf(state, seat);
  if (!choice) return legalActions(state, seat);
  const { options, min, max } = choice;
  const answers: Action[] = [];
  function extend(picks: number[], count: number): void {
    if (picks.length === count) answers.push({ type: 'choose', picks });
    else
      for (
        let next = (picks.at(-1) ?? -1) + 1;
        next <= options.length - count + picks.length && answers.length < MAX_ANSWERS;
        next++
      )
        extend([...picks, next], count);
  }
  for (let count = min; count <= max; count++) extend([], count);
  return answers;
}

/**
 * Any legal action, each as likely, or any answer. Throws unless the match is waiting on the seat.
 *
 * @example match.submit(seat, randomAction(match.state, seat, random))
 */
export function randomAction(state: MantimonState, seat: number, random: Random): Action {
  const choice = choiceOf(state, seat);
  if (choice) {
    const count = choice.min + random.int(choice.max - choice.min + 1);
    const picks = random.shuffle(choice.options.map((_, index) => index));
    return { type: 'choose', picks: picks.slice(0, count) };
  }
  const actions = candidates(state, playerAt(state, seat));
  while (actions.length > 0) {
    const index = random.int(actions.length);
    const action = at(actions, index);
    if (!validate(state, seat, action)) return action;
    actions[index] = at(actions, actions.length - 1);
    actions.pop();
  }
  throw new RangeError(`The match is not waiting on seat ${seat}.`);
}
