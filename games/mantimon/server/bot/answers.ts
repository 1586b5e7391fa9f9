import { at } from '#shared/kit/at';
import { cardOf, type CardDefinition } from '../../rules/cards.ts';
import { creaturesOf } from '../../rules/creatures.ts';
import type { Effect } from '../../rules/effects/effect.ts';
import type { CardInstance, Choice } from '../../rules/state.ts';
import { cardWorth, standingOf } from './positions.ts';
import type { Outlook } from './skills.ts';
import { targetWorth } from './targets.ts';

/** In HP: how much an opening creature is set back by each energy that its first attack needs. */
const SLOW_START = 40;

function effectsOn(card: CardDefinition): Effect[] {
  const parts = card.type === 'creature' ? [...card.abilities, ...card.attacks] : [card];
  return parts
    .flatMap((part) => ('effects' in part ? part.effects : []))
    .flatMap((effect) =>
      effect.handler === 'coin_flip' ? [...effect.heads, ...effect.tails] : [effect],
    );
}

function creatureNamed({ state }: Outlook, option: string): CardInstance | undefined {
  return state.players.flatMap(creaturesOf).find(({ id }) => String(id) === option);
}

function openerWorth(card: CardDefinition): number {
  if (card.type !== 'creature') return 0;
  return card.hp - SLOW_START * Math.min(...card.attacks.map(({ cost }) => cost.length));
}

function optionWorth(outlook: Outlook, { kind, card, handler }: Choice, option: string): number {
  const { cards } = outlook.state;
  switch (kind) {
    case 'placement':
      return openerWorth(cardOf(cards, option));
    case 'promote': {
      const creature = creatureNamed(outlook, option);
      return creature ? standingOf(outlook, creature) : 0;
    }
    case 'target': {
      const effects = card === undefined ? [] : effectsOn(cardOf(cards, card));
      const effect = effects.find((each) => each.handler === handler);
      const creature = creatureNamed(outlook, option);
      return effect && creature ? targetWorth(outlook, effect, creature) : 0;
    }
    case 'search':
    case 'recover':
      return cardWorth(outlook, option);
    case 'discard':
      return -cardWorth(outlook, option);
    case 'bonusDraw':
    case 'prize':
    case 'energy':
      return 0;
  }
}

/** The best options, the best first. Taking more never costs anything, so it takes all that it may. */
export function bestPicks(outlook: Outlook, choice: Choice): number[] {
  const worths = choice.options.map((option) => optionWorth(outlook, choice, option));
  return [...worths.keys()]
    .sort((one, other) => at(worths, other) - at(worths, one))
    .slice(0, choice.max);
}
