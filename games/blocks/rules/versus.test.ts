import { describe, expect, test } from '@jest/globals';
import { fits } from './stack.ts';
import { TestMatch } from './test-match.ts';

const clearsOf = (match) => match.takeEvents().filter(({ type }) => type === 'cleared');
const attacksOf = (match) => clearsOf(match).map(({ attack }) => attack);
const meterOf = (match, seat) => match.state.wells[seat].incoming.map(({ lines }) => lines);

function lockWithoutClearing(match, seat) {
  match.arrange(seat, '', { kind: 'O', rotation: 0, x: 0, y: 5 });
  match.play(seat, 'drop');
}

function topOut(match, seat) {
  match.arrange(seat, '##........ '.repeat(20), { kind: 'O', rotation: 0, x: 0, y: 20 });
  match.play(seat, 'drop');
}

describe('garbage sent', () => {
  test.each([
    [1, [], 100],
    [2, [1], 300],
    [3, [2], 500],
    [4, [4], 800],
  ])('%i lines send %j, and score %i times the level', (lines, meter, points) => {
    const match = new TestMatch();
    match.state.wells[0].level = 3;
    match.clear(0, lines);
    match.step();
    expect(meterOf(match, 1)).toEqual(meter);
    expect(match.state.wells[0]).toMatchObject({ lines, score: 3 * points });
  });

  const upright = { kind: 'T', rotation: 1, x: 2, y: 0 };
  const double = `
    ###.......
    ##...#####
    ###.######`;
  const single = `
    ###.......
    ##...####.
    ###.######`;
  const triple = `
    ##........
    #.........
    #.########
    #..#######
    #.########`;

  test.each([
    [1, 2, single, upright],
    [2, 4, double, upright],
    [3, 6, triple, { kind: 'T', rotation: 0, x: 1, y: 2 }],
  ])('a T-spin with %i lines sends %i', (lines, attack, drawing, piece) => {
    const match = new TestMatch();
    match.arrange(0, drawing, piece);
    match.play(0, 'cw', 'drop');
    expect(clearsOf(match)).toMatchObject([{ tSpin: true, attack, rows: { length: lines } }]);
  });

  test.each([
    ['did not turn', double, { ...upright, rotation: 2 }, []],
    ['has only two corners', '##...##### ###.######', upright, ['cw']],
    [
      'fell after its turn',
      '###....... ###..##### ###.######',
      { ...upright, rotation: 0, y: 5 },
      ['cw'],
    ],
  ])('a T that %s is no T-spin', (_, drawing, piece, moves) => {
    const match = new TestMatch();
    match.arrange(0, drawing, piece);
    match.play(0, ...moves, 'drop');
    expect(clearsOf(match)).toMatchObject([{ tSpin: false }]);
  });

  test('back to back adds 1, until a lesser clear breaks it', () => {
    const match = new TestMatch();
    for (const lines of [4, 4, 'spin', 1, 4]) {
      if (lines === 'spin') {
        match.arrange(0, double, upright);
        match.play(0, 'cw', 'drop');
      } else match.clear(0, lines);
      lockWithoutClearing(match, 0);
    }
    expect(attacksOf(match)).toEqual([4, 5, 5, 0, 4]);
  });

  test('clears in a row add more and more, until a lock clears nothing', () => {
    const match = new TestMatch();
    for (let clear = 0; clear < 12; clear++) match.clear(0, 1);
    lockWithoutClearing(match, 0);
    match.clear(0, 1);
    expect(attacksOf(match)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 0]);
  });

  test('an empty well sends 10', () => {
    const match = new TestMatch();
    match.arrange(0, '..######## ..########', { kind: 'O', rotation: 0, x: 0, y: 5 });
    match.play(0, 'drop');
    expect(clearsOf(match)).toMatchObject([{ emptied: true, attack: 10 }]);
  });

  test('goes to each standing opponent in turn', () => {
    const match = new TestMatch(4);
    match.forfeit(3);
    for (const lines of [2, 3, 4]) {
      match.clear(1, lines);
      lockWithoutClearing(match, 1);
    }
    match.step();
    expect([0, 1, 2, 3].map((seat) => meterOf(match, seat))).toEqual([[2], [], [1, 4], []]);
  });
});

describe('garbage received', () => {
  function attacked() {
    const match = new TestMatch();
    match.clear(0, 4);
    match.step();
    return match;
  }

  test('rises at a lock no sooner than 500 ms on, with one gap', () => {
    const match = attacked();
    const well = match.state.wells[1];
    const [{ gap }] = well.incoming;
    match.wait(9);
    lockWithoutClearing(match, 1);
    match.wait(1);
    expect(well.rows).toHaveLength(2);
    lockWithoutClearing(match, 1);
    const row = '.'.padStart(gap + 1, '#').padEnd(10, '#');
    expect(well.rows).toEqual([row, row, row, row, 'OO........', 'OO........']);
    expect(well.incoming).toEqual([]);
  });

  test('does not rise at a clear, and is cancelled before any is sent back', () => {
    const match = attacked();
    match.wait(10);
    match.clear(1, 2);
    match.step();
    expect([meterOf(match, 0), meterOf(match, 1)]).toEqual([[], [3]]);
    match.clear(1, 4);
    match.step();
    expect([meterOf(match, 0), meterOf(match, 1)]).toEqual([[2], []]);
  });

  test('crosses when two attack in one tick, whoever came first', () => {
    const match = new TestMatch();
    for (const seat of [0, 1]) match.clear(seat, 4);
    match.step();
    expect([meterOf(match, 0), meterOf(match, 1)]).toEqual([[4], [4]]);
  });
});

describe('the end', () => {
  const placesOf = (match) => match.outcome.map(({ place }) => place);

  test('goes by who stood longest, whatever the score, and a forfeit is last', () => {
    const match = new TestMatch(4);
    match.clear(0, 4);
    topOut(match, 0);
    match.step();
    expect(match.play(0, 'left')?.code).toBe('piece_locked');
    topOut(match, 1);
    match.step();
    match.forfeit(2);
    expect(placesOf(match)).toEqual([3, 2, 4, 1]);
  });

  test('is a draw when the last two top out in one tick with one score', () => {
    const match = new TestMatch();
    for (const seat of [0, 1]) topOut(match, seat);
    match.step();
    expect(placesOf(match)).toEqual([1, 1]);
  });

  test('goes by score when time is up', () => {
    const match = new TestMatch(2, 0, 1);
    match.clear(1, 1);
    match.wait(20);
    expect(placesOf(match)).toEqual([2, 1]);
  });
});

describe('injections', () => {
  test('garbageLine puts the same garbage on every meter', () => {
    const match = new TestMatch();
    match.inject({ type: 'garbageLine' });
    expect(meterOf(match, 0)).toEqual([1]);
    expect(match.state.wells[1].incoming).toEqual(match.state.wells[0].incoming);
  });

  test('cleanSweep removes all garbage, and lifts a piece out from under what sinks', () => {
    const match = new TestMatch();
    const drawing = 'JJJ....... ..######## ..########';
    match.arrange(0, drawing, { kind: 'O', rotation: 0, x: 0, y: 0 });
    match.inject({ type: 'garbageLine' });
    match.inject({ type: 'cleanSweep' });
    const [well] = match.state.wells;
    expect(well).toMatchObject({ rows: ['JJJ.......'], incoming: [] });
    expect(fits(well.rows, well)).toBe(true);
  });
});
