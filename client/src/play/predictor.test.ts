import { expect, test } from '@jest/globals';
import { smoothed } from '#shared/bridge/smoothed';
import { Predictor } from './predictor.ts';

test('an input that grows before it leaves is predicted once, at its first tick', () => {
  const authority = { tick: 0, views: { public: { moves: '' } }, ack: 0 };
  const predictor = new Predictor(authority, (views, inputs) => {
    views.public.moves += inputs.join('');
  });
  predictor.add({ seq: 1, input: 'a', tick: 1 });
  expect(predictor.add({ seq: 1, input: 'ab', tick: 2 })).toBe(1);
  expect(predictor.momentAt(1)).toMatchObject({
    previous: { moves: 'ab' },
    current: { moves: 'ab' },
  });
});

test('the leap ahead of the server as play begins is eased over three frames', () => {
  const predictor = new Predictor({ tick: 0, views: { public: { x: 0 } }, ack: 0 }, (views) => {
    views.public.x++;
  });
  const shown = () => smoothed(predictor.frameAt(6), ({ previous }) => previous.x);
  expect([shown(), shown(), shown()].map(Math.round)).toEqual([2, 4, 6]);
});
