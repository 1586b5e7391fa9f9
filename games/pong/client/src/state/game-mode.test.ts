import { expect, test } from '@jest/globals';
import { gameMode } from './game-mode.svelte.ts';

function modeOf({ phase = 'playing', score = 0, pause = 0, hits = 0, seat = undefined }) {
  const view = { paddles: [{ score: 0 }, { score }], pause, hits };
  return gameMode(() => ({ phase, seat, view, settings: { pointsToWin: 5 } }));
}

test("a player's seat is marked during the countdown only", () => {
  expect(modeOf({ phase: 'countdown', seat: 0 }).markedSeat).toBe(0);
  expect(modeOf({ phase: 'countdown' }).markedSeat).toBeUndefined();
  expect(modeOf({ seat: 0 }).markedSeat).toBeUndefined();
});

test('match point is called before the serve that can end the match', () => {
  expect(modeOf({ score: 4, pause: 9 }).matchPoint).toBe(true);
  expect(modeOf({ score: 3, pause: 9 }).matchPoint).toBe(false);
  expect(modeOf({ score: 4 }).matchPoint).toBe(false);
  expect(modeOf({ score: 4, pause: 9, phase: 'finished' }).matchPoint).toBe(false);
});

test('a rally is counted from its third hit', () => {
  expect([2, 3].map((hits) => modeOf({ hits }).rally)).toEqual([undefined, 3]);
});
