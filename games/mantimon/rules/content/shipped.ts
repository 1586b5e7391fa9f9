import * as z from 'zod';
import { cardShape, type CardRegistry } from '../cards.ts';
import file from './cards.json' with { type: 'json' };

/** The card set that ships with the game. A server copies it into its database, and plays from there. */
export const SHIPPED_CARDS: CardRegistry = Object.fromEntries(
  z
    .array(cardShape)
    .parse(file.cards)
    .map((card) => [card.id, card]),
);
