import { expect, test } from '@jest/globals';
import { compareLevels } from '#shared/kit/audit';
import { playBotMatch } from '#shared/kit/bot-seats';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { parseBoard } from '../../rules/test-board.ts';
import game from '../match-handler.ts';

function hardBotInput(drawing, options) {
  const match = parseBoard(drawing, options);
  const { settings } = match.config;
  const random = new SeededRandom(seedFrom('bot'));
  return game.createBot({ level: 'hard', seat: 0, settings, random }).act(match.views(0));
}

test.each([
  ['normal', 'easy'],
  ['hard', 'normal'],
])('%s beats %s in at least 70%% of 200 matches', (...pair) => {
  expect(compareLevels(game, pair, { matches: 200, seats: 2 }).wins).toBeGreaterThanOrEqual(140);
});

test('easy mostly loses to a player who only laps the board', () => {
  const lap = ['right', 'down', 'left', 'up'];
  const createBot = (options) => {
    if (options.seat === 0) return game.createBot(options);
    let side;
    let ticks = 0;
    return {
      act({ public: { snakes } }) {
        const [neck, head] = snakes[1].cells.slice(-2);
        side ??= head > neck ? 0 : 2;
        return ++ticks % 28 === 0 ? { turn: lap[++side % 4] } : undefined;
      },
    };
  };
  const losses = Array.from({ length: 50 }, (_, seed) =>
    playBotMatch({ ...game, createBot }, { levels: ['easy', 'easy'], seed }),
  ).filter(({ outcome }) => outcome[0].place > outcome[1].place);
  expect(losses.length).toBeGreaterThan(25);
});

test('a bot turns toward food', () => {
  expect(
    hardBotInput(`
    . . *
    > > A`),
  ).toEqual({ turn: 'up' });
});

test('a bot goes for food across a joined edge', () => {
  const drawing = `A ${'. '.repeat(28)}*\n^\n^`;
  expect(hardBotInput(drawing, { origin: [0, 5], variant: 'wrap' })).toEqual({ turn: 'left' });
});

test('a bot decides only just before a move', () => {
  expect(hardBotInput('. . *\n> > A', { speed: 'relaxed' })).toBeUndefined();
});

test('hard passes up food in a dead end', () => {
  expect(
    hardBotInput(
      `
    * A . .
    > ^ . .
    ^ < < <`,
      { origin: [0, 0] },
    ),
  ).toEqual({ turn: 'right' });
});

test('hard does not risk meeting another head', () => {
  expect(hardBotInput('> > A * B < <')).toBeDefined();
});
