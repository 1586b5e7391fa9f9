import { expect, test } from '@jest/globals';
import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
import { coverOf, isChosen, ownChoices, starterChoices } from './deck-choices.ts';
import { rulesOf } from './deck-edits.ts';

const deck = { cards: { budmant: 2, thornmant: 1 }, energy: {} };
const saved = [{ id: '1', name: 'Greens', deck }];
const keys = (chosen) => ownChoices(saved, chosen).map(({ key }) => key);

test('a chosen deck is recognised whatever the order of its cards', () => {
  const request = { cards: { thornmant: 1, budmant: 2 } };
  expect(keys({ label: 'Greens', request })).toEqual(['saved:1']);
});

test('a chosen deck that was never saved is still offered', () => {
  const request = { cards: { budmant: 1 } };
  expect(keys({ label: 'Greens', request })).toEqual(['saved:1', 'unsaved']);
});

test('a chosen starter is recognised in another language', () => {
  const chosen = { label: 'Espesura', request: { starter: 'thicket' } };
  const starters = starterChoices(rulesOf('quick'), SHIPPED_CARDS, (key) => key);
  expect(starters.filter((choice) => isChosen(choice, chosen))).toMatchObject([
    { key: 'starter:thicket' },
  ]);
  expect(keys(chosen)).toEqual(['saved:1']);
});

test('the most evolved creature stands for a deck', () => {
  expect(coverOf({ ...deck.cards, gone: 1 }, SHIPPED_CARDS)?.id).toBe('thornmant');
});
