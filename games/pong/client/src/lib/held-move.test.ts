import { expect, test } from '@jest/globals';
import { HeldMove } from './held-move.ts';

test('a release that the match never heard is sent again after a second, and a heard one is not', () => {
  const sent = [];
  const held = new HeldMove(({ move }) => sent.push(move));
  held.send({ move: 1 });
  held.check(1, 5000);
  held.send({ move: 0 });
  held.check(1, 999);
  expect(sent).toEqual([1, 0]);
  held.check(1, 1);
  expect(sent).toEqual([1, 0, 0]);
  held.check(0, 5000);
  expect(sent).toEqual([1, 0, 0]);
});

test('a move that a rebuilt match holds from before is put right as soon as play goes on', () => {
  const sent = [];
  const held = new HeldMove(({ move }) => sent.push(move));
  held.rest();
  held.check(1, 0);
  held.check(1, 16);
  expect(sent).toEqual([0]);
});
