import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { steer } from './steer.ts';

const wellAt = (piece, x = 4) => ({ rows: [], kind: 'O', rotation: 0, x, y: 9, piece });
let sent, act, draw;

beforeEach(() => {
  jest.useFakeTimers();
  sent = [];
  steer({
    state: { seat: 0, view: { wells: [wellAt(0)] } },
    preference: ({ id }) => ({ repeatDelay: 100, repeatRate: 10 })[id],
    send: ({ piece, moves }) => sent.push(`${piece} ${moves}`),
    onAction: (listener) => (act = listener),
    stage: {
      onFrame(listener) {
        draw = (well) => listener({ predicted: { seat: 0, current: { wells: [well] } } });
      },
    },
  });
});
afterEach(() => jest.useRealTimers());

test('a move after a drop names the next piece, even while frames still show the last', () => {
  act('drop', true);
  draw(wellAt(0));
  act('drop', true);
  draw(wellAt(1));
  act('cw', true);
  expect(sent).toEqual(['0 drop', '1 drop', '2 cw']);
});

test('a drop that never shows is forgotten', () => {
  act('drop', true);
  jest.advanceTimersByTime(1000);
  draw(wellAt(0));
  act('cw', true);
  expect(sent).toEqual(['0 drop', '0 cw']);
});

test("a held key repeats at the player's pace, but not into a wall", () => {
  act('left', true);
  jest.advanceTimersByTime(200);
  draw(wellAt(0));
  jest.advanceTimersByTime(200);
  draw(wellAt(0, 0));
  expect(sent).toEqual(['0 left', '0 left', '0 left']);
});
