import { expect, test } from '@jest/globals';
import { actions, inputFor } from './controls.ts';

test.each(actions)('pressing $id turns that way, and releasing it does nothing', ({ id }) => {
  expect(inputFor(id, true)).toEqual({ turn: id });
  expect(inputFor(id, false)).toBeUndefined();
});
