import { expect, test } from '@jest/globals';
import { EventQueue } from './event-queue.ts';

function given(...types) {
  const begun = [];
  const events = new EventQueue(({ type }) => begun.push(type));
  for (const type of types) events.add({ type, seat: 0 });
  return { events, begun };
}

test('a blow is shown only once its attack has been', () => {
  const { events, begun } = given('attacked', 'damaged');
  events.advance(599);
  expect(begun).toEqual(['attacked']);
  events.advance(1);
  expect(begun).toEqual(['attacked', 'damaged']);
});

test('an event with nothing to act out holds nothing up', () => {
  expect(given('drew', 'passed', 'flipped').begun).toEqual(['drew', 'passed', 'flipped']);
});

test('however long the backlog, it is over in about three seconds, and the pace then recovers', () => {
  const { events, begun } = given(...Array(20).fill('flipped'));
  events.advance(3001);
  expect([begun.length, events.queue]).toEqual([20, []]);
  events.add({ type: 'flipped', seat: 0 });
  events.advance(1000);
  expect(events.queue).toHaveLength(1);
});
