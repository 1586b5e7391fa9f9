import { expect, test } from '@jest/globals';
import { table } from '../../../../rules/testing/table.ts';
import { needsTarget, whyNot } from './moves.ts';

test.each([
  ['a base on the bench', { active: 'moss', bench: ['pup'] }, undefined],
  ['no base', { active: 'moss' }, 'noBase'],
  [
    'a base that has just come',
    { active: 'moss', bench: [{ card: 'pup', playedOnTurn: 5 }] },
    'evolve_too_soon',
  ],
])('an evolution with %s', (_, side, reason) => {
  expect(whyNot(table({ you: { ...side, hand: ['hound'] } }).state, 0, 'hound')).toBe(reason);
});

test('out of turn, that is the reason', () => {
  expect(whyNot(table({ foe: { hand: ['pup'] } }).state, 1, 'pup')).toBe('not_your_turn');
});

test('evolutions, energy and tools go on a creature, and nothing else does', () => {
  const cards = Object.values(table().state.cards);
  expect(cards.filter(needsTarget)).toEqual(
    cards.filter(
      (card) => card.evolvesFrom || card.type === 'energy' || card.trainerType === 'tool',
    ),
  );
});
