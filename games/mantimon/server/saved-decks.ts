import * as z from 'zod';
import type { Documents, GameCall } from '#shared/kit/match-handler';
import { CALLS, MAX_DECKS, savedDeckShape, type SavedDeck } from '../rules/calls.ts';

const PREFIX = 'deck/';
/** Ids are never used again, so a stale page cannot overwrite a newer deck. */
const LAST_ID = 'last-deck-id';

const NOT_FOUND = { code: 'deck_not_found', message: 'You have no saved deck with that id.' };
const TOO_MANY = {
  code: 'too_many_decks',
  message: `You can keep ${MAX_DECKS} decks. Delete one first.`,
  details: { most: MAX_DECKS },
};

/** Oldest first. */
async function decksOf(own: Documents): Promise<SavedDeck[]> {
  const decks = (await own.list(PREFIX)).map(({ value }) => savedDeckShape.parse(value));
  return decks.sort((one, other) => Number(one.id) - Number(other.id));
}

async function takeId(own: Documents): Promise<string> {
  const id =
    z
      .int()
      .default(0)
      .parse(await own.get(LAST_ID)) + 1;
  await own.put([{ key: LAST_ID, value: id }]);
  return String(id);
}

const decks: GameCall = {
  body: CALLS.decks.body,
  handle: async (_, { own }) => ({ answer: { decks: await decksOf(own) } }),
};

const saveDeck: GameCall<z.output<typeof CALLS.saveDeck.body>> = {
  body: CALLS.saveDeck.body,
  async handle({ id: given, name, deck }, { own }) {
    const saved = await decksOf(own);
    if (given === undefined && saved.length >= MAX_DECKS) return { refusal: TOO_MANY };
    if (given !== undefined && !saved.some(({ id }) => id === given)) return { refusal: NOT_FOUND };
    const id = given ?? (await takeId(own));
    await own.put([{ key: PREFIX + id, value: { id, name, deck } }]);
    return { answer: { id } };
  },
};

const deleteDeck: GameCall<z.output<typeof CALLS.deleteDeck.body>> = {
  body: CALLS.deleteDeck.body,
  async handle({ id }, { own }) {
    await own.delete(PREFIX + id);
    return { answer: {} };
  },
};

export const deckCalls = { decks, saveDeck, deleteDeck };
