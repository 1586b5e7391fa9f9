import { describe, expect, test } from '@jest/globals';
import { cellAt, columnOf, headOf, rowOf } from './grid.ts';
import { parseBoard } from './test-board.ts';

function aliveAfterTick(match) {
  match.step();
  return match.view().snakes.flatMap(({ cells }, seat) => (cells.length > 0 ? 'ABCD'[seat] : []));
}

/** The steps that seat 0's head takes over the next ticks, as [right, down]. */
function stepsOver(match, ticks) {
  return Array.from({ length: ticks }, () => {
    const from = headOf(match.state.snakes[0].cells);
    match.step();
    const to = headOf(match.state.snakes[0].cells);
    return [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  });
}

function press(match, ...turns) {
  for (const turn of turns) expect(match.submit(0, { turn })).toBeUndefined();
}

const [UP, RIGHT, DOWN, LEFT, STILL] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, 0],
];

describe('steering', () => {
  test.each([
    ['arcade', [RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT]],
    ['normal', [STILL, RIGHT, STILL, RIGHT, STILL, RIGHT]],
    ['relaxed', [STILL, STILL, RIGHT, STILL, STILL, RIGHT]],
  ])('a snake keeps the beat of %s speed', (speed, steps) => {
    expect(stepsOver(parseBoard('> > A', { speed }), 6)).toEqual(steps);
  });

  test.each([
    ['a quick up then left is a U-turn', ['up', 'left'], [UP, LEFT, LEFT]],
    ['a reversal is ignored', ['left'], [RIGHT, RIGHT, RIGHT]],
    ['a reversal of a buffered turn is ignored', ['up', 'down'], [UP, UP, UP]],
    ['a third buffered turn is ignored', ['down', 'left', 'up'], [DOWN, LEFT, LEFT]],
    ['a repeat takes no room in the buffer', ['right', 'up', 'up', 'left'], [UP, LEFT, LEFT]],
  ])('%s', (_, turns, steps) => {
    const match = parseBoard('> > > > A');
    press(match, ...turns);
    expect(stepsOver(match, 3)).toEqual(steps);
  });

  test('buffered turns are used one per move, not one per tick', () => {
    const match = parseBoard('> > A', { speed: 'normal' });
    press(match, 'up', 'left');
    expect(stepsOver(match, 4)).toEqual([STILL, UP, STILL, LEFT]);
  });

  test('a reversal is ignored just after crossing a joined edge', () => {
    const match = parseBoard('> > A', { variant: 'wrap', origin: [27, 5] });
    match.step();
    press(match, 'left');
    expect(stepsOver(match, 1)).toEqual([RIGHT]);
  });

  test('turns from a snake that is out are ignored, not refused', () => {
    const match = parseBoard(`
      > > A . .
      . . . . .
      > > B . .
      > > C . .`);
    match.state.snakes[0].cells = [];
    const before = match.checksum();
    press(match, 'up');
    expect(match.checksum()).toBe(before);
  });
});

describe('edges and pillars', () => {
  const edges = [
    ['right', '> > A', [27, 5], cellAt(0, 5)],
    ['left', 'A < <', [0, 5], cellAt(29, 5)],
    ['top', 'A\n^\n^', [5, 0], cellAt(5, 29)],
    ['bottom', 'v\nv\nA', [5, 27], cellAt(5, 0)],
  ];

  test.each(edges)('the %s wall kills', (_, drawing, origin) => {
    for (const variant of ['walled', 'pillars']) {
      expect(aliveAfterTick(parseBoard(drawing, { origin, variant }))).toEqual([]);
    }
  });

  test.each(edges)('the %s edge joins the opposite one', (_, drawing, origin, cell) => {
    const match = parseBoard(drawing, { origin, variant: 'wrap' });
    match.step();
    expect(headOf(match.state.snakes[0].cells)).toBe(cell);
  });

  test.each([
    ['pillars', []],
    ['walled', ['A']],
  ])('on the %s board, the cell of a pillar leaves alive %j', (variant, alive) => {
    expect(aliveAfterTick(parseBoard('> > A', { origin: [7, 10], variant }))).toEqual(alive);
  });
});

describe('collisions', () => {
  const cases = [
    ['two heads entering one cell both die', '> > A . B < <', []],
    ['two heads swapping cells both die', '> > A B < <', []],
    [
      'a head that hits another body dies alone',
      `
      . . . B
      > > A ^
      . . . ^`,
      ['B'],
    ],
    [
      'a head that hits the cell another head leaves dies alone',
      `
      > > A B
      . . . ^
      . . . ^`,
      ['B'],
    ],
    ['the cell that another tail leaves is free', '> > A > > B .', ['A', 'B']],
    ['a tail stays when its snake grows', '> > A > > B *', ['B']],
    [
      'a snake that dies on this move is still in the way',
      `
      . . v . . . .
      . . v . . . .
      . . A . . . .
      . > > B . C <
      . . . . . . ^`,
      [],
    ],
    [
      'three heads entering one cell all die',
      `
      > > A . B < <
      . . . C . . .
      . . . ^ . . .
      . . . ^ . . .`,
      [],
    ],
  ];

  test.each(cases)('%s', (_, drawing, alive) => {
    expect(aliveAfterTick(parseBoard(drawing))).toEqual(alive);
  });

  test.each(cases)('whatever the seat order, %s', (_, drawing, alive) => {
    const swap = (text) => text.replace(/[AB]/g, (head) => (head === 'A' ? 'B' : 'A'));
    expect(aliveAfterTick(parseBoard(swap(drawing)))).toEqual(alive.map(swap).sort());
  });

  test('a snake dies on its own body', () => {
    const match = parseBoard(`
      > > v
      . A <`);
    press(match, 'up');
    expect(aliveAfterTick(match)).toEqual([]);
  });

  test('a snake may follow its own tail', () => {
    const match = parseBoard(`
      > v
      A <`);
    press(match, 'up');
    expect(aliveAfterTick(match)).toEqual(['A']);
  });

  test('two heads meet across a joined edge', () => {
    const match = parseBoard(`. B < < ${'. '.repeat(23)}> > A`, {
      origin: [0, 5],
      variant: 'wrap',
    });
    expect(aliveAfterTick(match)).toEqual([]);
  });
});

describe('eating', () => {
  test('food scores 1 and adds a cell', () => {
    const match = parseBoard('> > A *', { origin: [0, 0] });
    match.step();
    expect(match.view()).toMatchObject({ snakes: [{ cells: [0, 1, 2, 3], score: 1 }], food: [] });
    expect(match.takeEvents()).toEqual([{ type: 'ate', seat: 0, cell: 3 }]);
  });

  test('food that two heads reach at once feeds neither', () => {
    const match = parseBoard('> > A * B < <', { origin: [0, 0] });
    expect(aliveAfterTick(match)).toEqual([]);
    expect(match.view()).toMatchObject({ snakes: [{ score: 0 }, { score: 0 }], food: [3] });
    expect(match.takeEvents()).toEqual([
      { type: 'died', seat: 0, cell: 2 },
      { type: 'died', seat: 1, cell: 4 },
    ]);
  });
});
