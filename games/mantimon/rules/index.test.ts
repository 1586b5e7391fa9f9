import { expect, test } from '@jest/globals';
import { checkState, countCards, fuzzMatch } from './testing/fuzz.ts';
import { dealt } from './testing/table.ts';

test('random matches under random rules all end, with every card accounted for', () => {
  const endings = Array.from({ length: 40 }, (_, number) => fuzzMatch(number).ending);
  expect(endings).toEqual(expect.arrayContaining(['cannotDraw', 'noCreatures', 'turnLimit']));
});

test('the count of cards notices one that is lost', () => {
  const deck = { cards: { pup: 10, ox: 10 }, energy: { leaf: 20 } };
  const { state, you } = dealt([deck.cards, deck.cards]);
  const brought = Array(2).fill(countCards(deck, state.rules));
  checkState(state, brought);
  you.deck.pop();
  expect(() => checkState(state, brought)).toThrow('gained or lost');
});
