import { expect, test } from '@jest/globals';
import { joinInputs, justLocked } from './inputs.ts';

test.each([
  ['the same piece', ['left'], 3, true],
  ['the piece after a drop', ['drop'], 4, true],
  ['a piece that was dropped', ['drop'], 3, false],
  ['the piece after one that locked by itself', ['left'], 4, false],
  ['a full input', Array(12).fill('left'), 3, false],
])('joining a move for %s', (_, moves, piece, joins) => {
  expect(joinInputs({ piece: 3, moves }, { piece, moves: ['cw'] })).toEqual(
    joins ? { piece: 3, moves: [...moves, 'cw'] } : undefined,
  );
});

test('only a lock from the ground makes the next move wait', () => {
  const moment = (rest, piece) => ({
    previous: { wells: [{ rest, piece: 0 }] },
    current: { wells: [{ piece }] },
  });
  expect([moment(9, 1), moment(0, 1), moment(5, 0)].map((one) => justLocked(one, 0))).toEqual([
    true,
    false,
    false,
  ]);
});
