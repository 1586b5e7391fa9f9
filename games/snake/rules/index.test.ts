import { describe, expect, test } from '@jest/globals';
import { cellAt, columnOf, directionBetween, neighbour, rowOf } from './grid.ts';
import { rules } from './index.ts';
import { pillarsOf } from './layout.ts';
import { newMatch, parseBoard } from './test-board.ts';

/** Each seat's [place, score] once nobody has steered to the end. */
function finish(match) {
  while (!match.outcome) match.step();
  return match.outcome.map(({ place, score }) => [place, score]);
}

const quarterTurn = (cell) => cellAt(29 - rowOf(cell), columnOf(cell));

describe('settings and inputs', () => {
  test('the defaults are a walled board at normal speed, length 3, for 3 minutes', () => {
    expect(rules.settings.parse({})).toEqual({
      speed: 'normal',
      variant: 'walled',
      startLength: 3,
    });
    expect([rules.ticksPerSecond, rules.defaultTimeLimit]).toEqual([20, 180]);
  });

  test.each([
    { startLength: 2 },
    { startLength: 21 },
    { startLength: 3.5 },
    { speed: 'x' },
    { size: 9 },
  ])('%j is no setting', (settings) => {
    expect(rules.settings.safeParse(settings).success).toBe(false);
  });

  test.each([[{}], [{ turn: 'back' }], [{ turn: 0 }], ['up']])('%j is no input', (input) => {
    expect(newMatch(2).submit(0, input)?.code).toBe('invalid_input');
  });

  test.each([0, 5])('there is no match of %i seats', (seats) => {
    expect(() => newMatch(seats)).toThrow('1 to 4 seats');
  });
});

describe('the start', () => {
  test.each([3, 8, 13, 20])(
    'snakes of length %i are whole, and clear of everything',
    (startLength) => {
      const { snakes, food } = newMatch(4, { startLength, variant: 'pillars' }).view();
      const cells = [...snakes.flatMap((snake) => snake.cells), ...food, ...pillarsOf('pillars')];
      expect(new Set(cells).size).toBe(cells.length);
      for (const { cells: body } of snakes) {
        expect(body).toHaveLength(startLength);
        const joined = body
          .slice(1)
          .map((to, i) => neighbour(body[i], directionBetween(body[i], to), 'walled'));
        expect(joined).toEqual(body.slice(1));
      }
    },
  );

  test('the board looks the same from every seat', () => {
    const bodiesOf = (seats) =>
      newMatch(seats, { startLength: 20 })
        .view()
        .snakes.map(({ cells }) => cells);
    expect(new Set(bodiesOf(4).map((body) => body.map(quarterTurn)))).toEqual(new Set(bodiesOf(4)));
    const [one, other] = bodiesOf(2);
    expect(one.map(quarterTurn).map(quarterTurn)).toEqual(other);
    expect(new Set(pillarsOf('pillars').map(quarterTurn))).toEqual(new Set(pillarsOf('pillars')));
  });

  test('three seats draw their corners by lot', () => {
    const tails = Array.from(
      { length: 30 },
      (_, seed) => newMatch(3, { seed }).view().snakes[0].cells[0],
    );
    expect(new Set(tails).size).toBe(3);
  });

  test.each([3, 20])('at length %i, everyone has 12 clear moves before steering', (startLength) => {
    const match = newMatch(4, { startLength, variant: 'pillars' });
    while (match.tick < 12) match.step();
    expect(match.takeEvents().filter(({ type }) => type === 'died')).toEqual([]);
  });
});

describe('the end', () => {
  const BY_THE_WALL = { origin: [24, 12] };

  test('the last survivor gets 5 and the match ends', () => {
    const match = parseBoard(
      `
      . . . > > A
      > > B . . .`,
      BY_THE_WALL,
    );
    expect(finish(match)).toEqual([
      [2, 0],
      [1, 5],
    ]);
    expect(match.tick).toBe(1);
    expect(match.takeEvents().map(({ type, seat }) => [type, seat])).toEqual([
      ['died', 0],
      ['survived', 1],
    ]);
  });

  test('when the last snakes die together nobody gets the 5', () => {
    expect(finish(parseBoard('> > A . B < <'))).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  test('equal scores are placed by who lived longer', () => {
    const match = parseBoard(
      `
      . . . > > A
      . . > > B .
      > > C . . .`,
      BY_THE_WALL,
    );
    expect(finish(match)).toEqual([
      [3, 0],
      [2, 0],
      [1, 5],
    ]);
  });

  test('score counts before survival', () => {
    const match = parseBoard(
      `
      . . . > > A * * * * * *
      > > B . . . . . . . . .`,
      { origin: [18, 12] },
    );
    expect(finish(match)).toEqual([
      [1, 6],
      [2, 5],
    ]);
  });

  test('alone, the match goes on until the snake dies, with no bonus', () => {
    const match = parseBoard('> > A * . .', BY_THE_WALL);
    expect(finish(match)).toEqual([[1, 1]]);
    expect(match.tick).toBe(4);
  });

  test('when time runs out the score decides, with no bonus', () => {
    const match = parseBoard(
      `
      > > A .
      > > B *
      > > C .`,
      { timeLimit: 1 },
    );
    expect(finish(match)).toEqual([
      [2, 0],
      [1, 1],
      [2, 0],
    ]);
    expect(match.tick).toBe(20);
  });

  test('a snake that dies on the last tick is placed below one that lives', () => {
    const match = parseBoard(
      `
      . . . > > A
      > > B . . .
      > > C . . .`,
      { origin: [5, 12], timeLimit: 1 },
    );
    expect(finish(match)).toEqual([
      [3, 0],
      [1, 0],
      [1, 0],
    ]);
    expect(match.takeEvents()).toEqual([{ type: 'died', seat: 0, cell: cellAt(29, 12) }]);
  });

  test('a forfeit is last whatever its score, and leaves a survivor', () => {
    const match = parseBoard(`
      > > A * * * * * * *
      > > B . . . . . . .`);
    while (match.tick < 7) match.step();
    match.forfeit(0);
    expect(match.outcome).toEqual([
      { place: 2, score: 7 },
      { place: 1, score: 5 },
    ]);
  });

  test('a forfeit leaves the board, and is placed below a snake that died earlier', () => {
    const match = parseBoard(
      `
      . . . > > A
      > > B . . .
      . > > C . .
      > > D . . .`,
      BY_THE_WALL,
    );
    match.step();
    match.forfeit(1);
    expect(match.view().snakes[1].cells).toEqual([]);
    expect(finish(match).map(([place]) => place)).toEqual([3, 4, 2, 1]);
  });
});
