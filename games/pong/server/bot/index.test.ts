import { expect, test } from '@jest/globals';
import { BOT_LEVELS } from '#shared/kit/bot';
import { playBotMatch } from '#shared/kit/bot-seats';
import { pixels, seatToward } from '../../rules/measures.ts';
import pong from '../match-handler.ts';

/** Short matches are quick, and leave the weaker side more to luck than full ones do. */
const settings = { pointsToWin: 2 };

/** How often the first level beats the second, changing ends every match. */
function winRate(game, pair, matches) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const seat = seed % 2;
    const levels = seat === 0 ? pair : pair.toReversed();
    if (playBotMatch(game, { levels, seed, settings }).outcome[1 - seat].place === 2) wins++;
  }
  return wins / matches;
}

/** Foresees nothing: chases where the coming ball was 300 ms ago. */
function createBeginner({ seat }) {
  const seen = [];
  return {
    act({ public: { ball, paddles } }) {
      seen.push(ball);
      const { y, vx } = seen.length > 6 ? seen.shift() : seen[0];
      const gap = y - paddles[seat].y;
      if (seatToward(vx) !== seat || Math.abs(gap) < pixels(30)) return { move: 0 };
      return { move: gap > 0 ? 1 : -1 };
    },
  };
}

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s beats %s in at least 70%% of 200 matches', (...pair) => {
  expect(winRate(pong, pair, 200)).toBeGreaterThanOrEqual(0.7);
});

test('easy loses to a beginner who only chases the ball, late', () => {
  const createBot = (options) =>
    options.level === 'easy' ? pong.createBot(options) : createBeginner(options);
  expect(winRate({ ...pong, createBot }, ['beginner', 'easy'], 50)).toBeGreaterThanOrEqual(0.7);
});

test('a rally between hard bots ends', () => {
  for (let seed = 0; seed < 10; seed++) {
    const options = { seed, settings: { pointsToWin: 1 }, timeLimit: 120 };
    const { outcome } = playBotMatch(pong, { ...options, levels: ['hard', 'hard'] });
    expect(outcome.map(({ score }) => score)).toContain(1);
  }
});

test.each(BOT_LEVELS)('%s sends an input only when its move changes', (level) => {
  const { commands } = playBotMatch(pong, { levels: [level, level], seed: 1 }).record();
  const moves = commands.filter(({ seat }) => seat === 0).map(({ input }) => input.move);
  expect(moves.length).toBeGreaterThan(0);
  expect(moves.filter((move, index) => move === moves[index - 1])).toEqual([]);
});
