import * as z from 'zod';
import { lengthOf } from '#shared/protocol/limits';
import { registryShape } from './cards.ts';
import { deckShape } from './deck.ts';

export const MAX_DECKS = 50;
export const DECK_NAME_MAX = 40;
/** Of different cards in one saved deck. */
const MAX_DISTINCT_CARDS = 100;

const deckId = z.string().min(1).max(40);
const deckName = z
  .string()
  .trim()
  .min(1)
  .refine(
    (name) => lengthOf(name) <= DECK_NAME_MAX,
    `a name has at most ${DECK_NAME_MAX} characters`,
  )
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'it holds a control character');

/** A saved deck need not be legal: it may be unfinished, or meant for other rules. */
export const savedDeckShape = z.object({
  id: deckId,
  name: deckName,
  deck: deckShape.refine(({ cards }) => Object.keys(cards).length <= MAX_DISTINCT_CARDS, {
    error: `a deck has at most ${MAX_DISTINCT_CARDS} different cards`,
  }),
});
export type SavedDeck = z.output<typeof savedDeckShape>;

const nothing = z.object({});

/**
 * The body and the answer of each of the game's own calls.
 *
 * @example CALLS.decks.answer.parse(await desk.call('decks', {})).decks
 */
export const CALLS = {
  cards: { body: nothing, answer: z.object({ cards: registryShape }) },
  decks: { body: nothing, answer: z.object({ decks: z.array(savedDeckShape) }) },
  /** Without an id it is a new deck. Refused with `too_many_decks` or `deck_not_found`. */
  saveDeck: { body: savedDeckShape.partial({ id: true }), answer: z.object({ id: deckId }) },
  deleteDeck: { body: z.object({ id: deckId }), answer: nothing },
  /** The ids of the stages beaten, in order. */
  campaign: { body: nothing, answer: z.object({ beaten: z.array(z.string()) }) },
};
