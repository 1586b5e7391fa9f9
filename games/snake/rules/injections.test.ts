import { expect, test } from '@jest/globals';
import { newMatch } from './test-board.ts';

test('showers fall on empty cells, up to a limit', () => {
  const match = newMatch(4, { variant: 'pillars', startLength: 20 });
  match.inject({ type: 'foodShower' });
  expect(match.state.food).toHaveLength(6 + 12);
  match.inject({ type: 'foodShower', count: 48 });
  const { food, snakes } = match.state;
  expect(new Set([...food, ...snakes.flatMap(({ cells }) => cells)]).size).toBe(48 + 4 * 20);
  expect(match.inject({ type: 'foodShower' }).code).toBe('invalid_injection');
});

test('a shuffle moves the food, and needs some', () => {
  const match = newMatch(2);
  const before = [...match.state.food];
  match.inject({ type: 'foodShuffle' });
  expect(match.state.food).toHaveLength(before.length);
  expect(match.state.food).not.toEqual(before);
  match.state.food = [];
  expect(match.inject({ type: 'foodShuffle' }).code).toBe('invalid_injection');
});
