import { expect, test } from '@jest/globals';
import { Beats } from './beats.ts';

function given(...types) {
  const begun = [];
  const beats = new Beats(({ type }) => begun.push(type));
  for (const type of types) beats.add({ type, seat: 0 });
  return { beats, begun };
}

test('a blow is shown only once its attack has been', () => {
  const { beats, begun } = given('attacked', 'damaged');
  beats.advance(599);
  expect(begun).toEqual(['attacked']);
  beats.advance(1);
  expect(begun).toEqual(['attacked', 'damaged']);
});

test('an event with nothing to act out holds nothing up', () => {
  expect(given('drew', 'passed', 'flipped').begun).toEqual(['drew', 'passed', 'flipped']);
});

test('however long the backlog, it is over in about three seconds, and the pace then recovers', () => {
  const { beats, begun } = given(...Array(20).fill('flipped'));
  beats.advance(3001);
  expect([begun.length, beats.queue]).toEqual([20, []]);
  beats.add({ type: 'flipped', seat: 0 });
  beats.advance(1000);
  expect(beats.queue).toHaveLength(1);
});
