import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
import { colourOf } from './palette.ts';
import { oval, solid, type Shape } from './shapes.ts';

export function pictureOf(card: CardDefinition, _cards: CardRegistry): Shape[] {
  return [solid(oval(0, 0, 30), colourOf(card))];
}
