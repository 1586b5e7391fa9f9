import { expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from 'arcadehub/kit';
import { scoreOf, tileAt } from './field.ts';
import { rules } from './index.ts';

test('a gem paints the tiles around it, and another falls', () => {
  const random = new SeededRandom(seedFrom('test'));
  const state = rules.setup({ seats: 2, settings: rules.settings.parse({}) }, random);
  Object.assign(state.field.runners[0], { x: 21, y: 21 });
  state.field.gems = [tileAt(state.field.runners[0])];
  rules.apply(state, { type: 'tick' }, { random, emit: () => undefined });
  expect(scoreOf(state.field, 0)).toBe(25);
  expect(state.field.gems).toHaveLength(1);
});
