import { describe, expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { rules } from './index.ts';
import { cellsOf, KINDS } from './pieces.ts';
import { fits } from './stack.ts';
import { TestMatch } from './test-match.ts';
import { MOVES } from './types.ts';

function alone(drawing, piece) {
  const match = new TestMatch(1);
  if (piece) match.arrange(0, drawing, piece);
  return { match, well: match.state.wells[0] };
}

describe('the pieces', () => {
  test('come in bags of seven, the same for all, and none is drawn before a preview shows it', () => {
    const match = new TestMatch();
    const seen = ['', ''];
    for (const seat of [0, 1]) {
      const well = match.state.wells[seat];
      while (seen[seat].length < 28) {
        seen[seat] += well.kind;
        well.rows = [];
        match.play(seat, 'drop');
        expect(well.next).toHaveLength(5);
      }
    }
    expect(seen[1]).toBe(seen[0]);
    const bags = seen[0].match(/.{7}/g);
    for (const bag of bags) expect([...bag].sort()).toEqual(KINDS);
    expect(new Set(bags).size).toBe(4);
    expect(match.state.order).toHaveLength(28 + 1 + 5);
  });

  test('can be held once each', () => {
    const { match, well } = alone();
    const [first, second] = [well.kind, well.next[0]];
    match.play(0, 'hold', 'hold');
    expect(well).toMatchObject({ held: first, kind: second, canHold: false, piece: 0 });
    match.play(0, 'drop', 'hold');
    expect(well).toMatchObject({ kind: first, rotation: 0, piece: 1 });
  });

  test('fall a row a second at first', () => {
    const { match, well } = alone();
    const { y } = well;
    match.wait(59);
    expect(y - well.y).toBe(2);
    match.wait(1);
    expect(y - well.y).toBe(3);
  });

  test.each([
    [1, 2],
    [2, 3],
  ])('with %i seats, 10 lines and 30 s make level %i', (seats, level) => {
    const match = new TestMatch(seats);
    for (const lines of [4, 4, 2]) match.clear(0, lines);
    match.wait(599);
    expect(match.state.wells[0].level).toBe(2);
    match.wait(1);
    expect(match.state.wells[0].level).toBe(level);
  });
});

describe('an input', () => {
  test('is refused once its piece has locked', () => {
    const { match, well } = alone();
    match.play(0, 'drop');
    expect(match.submit(0, { piece: 0, moves: ['drop'] })?.code).toBe('piece_locked');
    expect(well.piece).toBe(1);
  });

  test('carries up to 12 moves', () => {
    const { match } = alone();
    expect(match.play(0, ...Array(12).fill('left'))).toBeUndefined();
    expect(match.play(0, ...Array(13).fill('left'))?.code).toBe('invalid_input');
  });
});

describe('locking', () => {
  const onFloor = { kind: 'T', rotation: 0, x: 3, y: -1 };

  test.each([
    [0, 10],
    [1, 19],
    [15, 145],
    [16, 145],
  ])('after %i moves, each at the last moment, comes at tick %i', (moves, tick) => {
    const { match, well } = alone('', onFloor);
    for (let move = 0; move < moves; move++) {
      match.wait(9);
      match.play(0, move % 2 ? 'left' : 'right');
    }
    while (well.piece === 0) match.step();
    expect(match.tick).toBe(tick);
  });

  test('is not put off by a move into a wall', () => {
    const { match, well } = alone('', { ...onFloor, x: 0 });
    match.wait(9);
    match.play(0, 'left');
    match.step();
    expect(well.piece).toBe(1);
  });

  test.each(KINDS)('comes to a %s that is slid and spun for ever', (kind) => {
    const random = new SeededRandom(seedFrom(kind));
    const stalls = ['left', 'right', 'cw', 'ccw', 'down'];
    for (let round = 0; round < 30; round++) {
      const drawing = round % 2 ? '##......## ###..#.###' : '';
      const { match, well } = alone(drawing, { kind, rotation: 0, x: 3, y: 2 });
      const moves = Array.from({ length: 1 + (round % 12) }, () => random.choice(stalls));
      while (well.piece === 0 && match.tick < 400) {
        match.play(0, ...moves);
        match.step();
      }
      expect(well.piece).toBe(1);
    }
  });

  test('wholly above the well is a top-out, and partly above is not', () => {
    const piece = { kind: 'O', rotation: 0, x: 0, y: 22 };
    const outAt = (height) => {
      const { match, well } = alone('##........ '.repeat(height), piece);
      match.play(0, 'drop');
      return well.out;
    };
    expect([outAt(19), outAt(20)]).toEqual([false, true]);
  });

  test('with no room for the next piece is a top-out', () => {
    const { match } = alone('....##.... '.repeat(21), { kind: 'O', rotation: 0, x: 0, y: 5 });
    match.play(0, 'drop');
    match.step();
    expect(match.takeEvents().at(-1)).toEqual({ type: 'toppedOut', seat: 0 });
    expect(match.outcome).toEqual([{ place: 1, score: 0 }]);
  });
});

describe('prediction', () => {
  test('of random play is exact, through locks, holds and garbage, but for the new previews', () => {
    const random = new SeededRandom(seedFrom('mashing'));
    for (let seed = 0; seed < 10; seed++) {
      const match = new TestMatch(1, seed);
      match.inject({ type: 'garbageLine', lines: 2 });
      while (!match.outcome) {
        const foreseen = structuredClone(match.views(0));
        const moves = Array.from({ length: 3 }, () => random.choice(MOVES));
        const input = { piece: foreseen.public.wells[0].piece, moves };
        rules.predict(foreseen, 0, [input], {});
        match.submit(0, input);
        match.step();
        const [[guess], [well]] = [foreseen.public.wells, match.view().wells];
        expect(guess).toEqual({ ...well, next: well.next.slice(0, guess.next.length) });
        expect(fits(well.rows, well)).toBe(true);
      }
    }
  });

  test('waits once it has used every preview', () => {
    const views = structuredClone(alone().match.views(0));
    rules.predict(views, 0, [{ piece: 0, moves: Array(8).fill('drop') }], {});
    const [well] = views.public.wells;
    expect(well).toMatchObject({ piece: 6, out: false });
    expect(cellsOf(well)).toEqual([]);
  });
});
