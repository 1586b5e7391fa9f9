import { expect, test } from '@jest/globals';
import { SHIPPED_CARDS as cards } from '../../../../rules/content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../../../../rules/content/starter-decks.ts';
import { deckProblems } from '../../../../rules/deck.ts';
import { PRESET_NAMES } from '../../../../rules/rules-config.ts';
import { searchCards } from './card-search.ts';
import {
  fitEnergy,
  missingEnergy,
  presetFor,
  rulesOf,
  sameDeck,
  strandedEvolutions,
} from './deck-edits.ts';

const starter = (preset) => deckFrom(STARTER_DECKS.thicket, rulesOf(preset), cards);

test('energy moves into the deck for the classic rules, and back out', () => {
  const classic = fitEnergy(starter('default'), rulesOf('classic'), cards);
  expect(deckProblems(classic, rulesOf('classic'), cards)).toEqual([]);
  expect(sameDeck(classic, starter('default'))).toBe(false);
  expect(sameDeck(fitEnergy(classic, rulesOf('default'), cards), starter('default'))).toBe(true);
});

test.each(PRESET_NAMES)('a deck built for %s opens under it', (preset) => {
  expect(presetFor(starter(preset), cards)).toBe(preset);
});

test('an evolution without its earlier stage, and an attack without its energy, are found', () => {
  const deck = { cards: { thornmant: 2, cindercub: 1, scorchound: 1 }, energy: { ember: 20 } };
  expect(strandedEvolutions(deck, cards)).toEqual([
    { card: cards.thornmant, needs: cards.budmant },
  ]);
  expect(missingEnergy(deck, cards)).toEqual(['leaf']);
});

test('a search needs every word, the kind and one of the types', () => {
  const textOf = ({ id }) => (id === 'thornmant' ? 'Curación rápida' : '');
  const find = (filter) =>
    searchCards(cards, { words: '', kind: 'any', types: [], ...filter }, textOf).map(
      ({ id }) => id,
    );
  expect(find({})).toHaveLength(Object.keys(cards).length);
  expect(find({ words: ' MANT curacion' })).toEqual(['thornmant']);
  expect(find({ words: 'mant', kind: 'stage2', types: ['leaf'] })).toEqual(['verdamantis']);
  expect(find({ kind: 'energy', types: ['tide'] })).toEqual(['tide-energy']);
});
