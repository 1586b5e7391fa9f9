import { expect, test } from '@jest/globals';
import { distinctLabels } from './deck-choices.ts';

test('no two decks in a picker look alike', () => {
  const choices = ['Tide', 'tide ', 'Tide (2)', 'Ember'].map((label, key) => ({ key, label }));
  expect([...distinctLabels(choices).values()]).toEqual([
    'Tide',
    'tide  (2)',
    'Tide (2) (2)',
    'Ember',
  ]);
});
