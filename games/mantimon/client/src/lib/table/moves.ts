import type { Action } from '../../../../rules/actions.ts';
import { cardOf, type CardDefinition } from '../../../../rules/cards.ts';
import { creaturesOf } from '../../../../rules/creatures.ts';
import type { Reason } from '../../../../rules/refusals.ts';
import { playerAt, type MantimonState } from '../../../../rules/state.ts';
import { validate } from '../../../../rules/validator.ts';

/** What playing a card is, on the creature in `slot` if it goes on one. */
export function moveWith(definition: CardDefinition, slot: number): Action {
  const card = definition.id;
  switch (definition.type) {
    case 'energy':
      return { type: 'attachEnergy', card, slot };
    case 'creature':
      return definition.stage === 'basic'
        ? { type: 'playCreature', card }
        : { type: 'evolve', card, slot };
    case 'trainer':
      return { type: 'playTrainer', card, ...(definition.trainerType === 'tool' && { slot }) };
  }
}

export function needsTarget(definition: CardDefinition): boolean {
  return 'slot' in moveWith(definition, 0);
}

/** Why a card cannot be played anywhere, if it cannot. The reason of its likeliest target is given. */
export function whyNot(
  state: MantimonState,
  seat: number,
  card: string,
): Reason | 'noBase' | undefined {
  const definition = cardOf(state.cards, card);
  const slots = Math.max(1, creaturesOf(playerAt(state, seat)).length);
  const reasons = Array.from({ length: slots }, (_, slot) =>
    validate(state, seat, moveWith(definition, slot)),
  );
  if (reasons.includes(undefined)) return undefined;
  return reasons.find((reason) => reason !== 'wrong_evolution') ?? 'noBase';
}
