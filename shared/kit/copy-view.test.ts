import { schema, t } from '@colyseus/schema';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ViewWire } from './conformance/view-wire.ts';
import { viewCopier } from './copy-view.ts';

const Piece = schema({ name: t.string().optional(), cells: t.array('uint16') }, 'Piece');
const Board = schema(
  {
    turn: t.int32(),
    cells: t.array('uint16'),
    pieces: t.array(Piece),
    held: t.ref(Piece).optional(),
    counts: t.map('uint8'),
    named: t.map(Piece),
  },
  'Board',
);
const EMPTY = { turn: 0, cells: [], pieces: [], counts: {}, named: {} };

// Few distinct values, so that one list often overlaps the one before.
const cells = fc.array(fc.nat(2), { maxLength: 7 });
const optional = (value) => fc.option(value, { nil: undefined, freq: 3 });
const piece = fc.record({ name: optional(fc.string({ maxLength: 2 })), cells });
const key = fc.constantFrom('a', 'b', 'c');
const board = fc.record({
  turn: fc.integer(),
  cells,
  pieces: fc.array(piece, { maxLength: 4 }),
  held: optional(piece),
  counts: fc.dictionary(key, fc.nat(2)),
  named: fc.dictionary(key, piece),
});

function expectDelivered(views, Class = Board) {
  const wire = new ViewWire(Class);
  wire.join('first');
  for (const [index, view] of views.entries()) {
    wire.send(view);
    wire.join(`joiner ${index % 3}`);
    for (const [, received] of wire.received()) expect(received).toEqual(view);
  }
}

test('any run of views arrives intact, for late joiners too', () => {
  fc.assert(fc.property(fc.array(board, { maxLength: 10 }), expectDelivered), {
    seed: 1,
    numRuns: 150,
  });
});

test('a list that slides, grows, shrinks and is edited arrives intact', () => {
  const step = fc.tuple(fc.nat(3), fc.nat(4), optional(fc.nat(9)));
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
      let next = 0;
      let cells = [];
      const views = steps.map(([dropped, added, edited]) => {
        cells = [...cells.slice(dropped), ...Array.from({ length: added }, () => next++)];
        if (edited > 5 && edited - 6 < cells.length) cells[edited - 6] = next++;
        return { ...EMPTY, cells };
      });
      expectDelivered(views);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ['uint16', [0, 1, 2]],
  ['int8', [0, -1, 2]],
  ['float32', [0, 0.5, 2]],
  ['number', [0, 1, 2]],
  ['string', ['', 'a', 'b']],
  ['boolean', [false, true, true]],
])('an empty value that slides into a list of %s arrives as itself', (type, [zero, one, two]) => {
  const List = schema({ items: t.array(type) }, 'List');
  const start = [one, two, zero, one, two, zero, one, two];
  for (const dropped of [1, 2]) {
    for (const added of [[zero], [zero, one], [zero, zero], [one, zero], [zero, one, two]]) {
      expectDelivered([{ items: start }, { items: [...start.slice(dropped), ...added] }], List);
    }
  }
});

test('an unchanged view costs nothing, and a long list that slid costs a few bytes', () => {
  const from = (first) => ({ ...EMPTY, cells: Array.from({ length: 100 }, (_, n) => first + n) });
  const wire = new ViewWire(Board);
  wire.send(from(0));
  expect(wire.send(from(0))).toBe(0);
  expect(wire.send(from(1))).toBeLessThanOrEqual(10);
  expect(wire.send({ ...EMPTY, cells: [...from(1).cells.slice(1), 0] })).toBeLessThanOrEqual(10);
});

test.each([
  ['an array', { cells: 3 }],
  ['a map', { counts: 3 }],
  ['Piece', { held: 3 }],
])('a number in place of %s is named', (expected, wrong) => {
  expect(() => viewCopier(Board)(new Board())({ ...EMPTY, ...wrong })).toThrow(
    `The view has 3 where its schema has ${expected}.`,
  );
});
