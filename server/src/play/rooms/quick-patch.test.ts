import { Decoder, Encoder, schema, t } from '@colyseus/schema';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { viewCopier } from '#shared/kit/copy-view';
import { PatchBuffer, quickPatcher } from './quick-patch.ts';

const Piece = schema({ name: t.string().optional(), cells: t.array('uint16') }, 'Piece');
const Board = schema(
  {
    pieces: t.array(Piece),
    turn: t.int32(),
    flags: t.array('boolean'),
    held: t.ref(Piece).optional(),
    counts: t.map('uint8').optional(),
  },
  'Board',
);
const EMPTY = { turn: 0, flags: [], pieces: [{ cells: [] }] };

function following(view, selection = true) {
  const state = new Board();
  const encoder = new Encoder(state);
  viewCopier(Board)(state, view);
  const client = new Decoder(new Board());
  client.decode(encoder.encodeAll());
  return { client, patch: quickPatcher(state, selection, new PatchBuffer()) };
}

test("any run of views with the same parts arrives intact at Colyseus's decoder", () => {
  // Few distinct values, so that one list often overlaps the one before.
  const piece = fc.record({
    name: fc.option(fc.string({ maxLength: 2 }), { nil: undefined, freq: 3 }),
    cells: fc.array(fc.nat(2), { maxLength: 7 }),
  });
  const board = fc.record({
    turn: fc.integer(),
    flags: fc.array(fc.boolean(), { maxLength: 5 }),
    pieces: fc.tuple(piece, piece),
    held: piece,
  });
  fc.assert(
    fc.property(board, fc.array(board, { maxLength: 10 }), (first, views) => {
      const { client, patch } = following(first);
      for (const [index, view] of views.entries()) {
        client.decode(patch(views[index - 1] ?? first, view), { offset: 1 });
        expect(client.state.toJSON()).toEqual(view);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('an unchanged view costs nothing, and a long list that slid costs a few bytes', () => {
  const from = (first) => ({
    ...EMPTY,
    pieces: [{ cells: Array.from({ length: 300 }, (_, index) => first + index) }],
  });
  const { client, patch } = following(from(0));
  expect(patch(from(0), from(0))).toHaveLength(1);
  const slid = patch(from(0), from(1));
  expect(slid).toHaveLength(11);
  client.decode(slid, { offset: 1 });
  expect(client.state.toJSON()).toEqual(from(1));
});

test('only the selected fields are sent', () => {
  const { client, patch } = following(EMPTY, { pieces: { name: true } });
  client.decode(patch(EMPTY, { turn: 1, pieces: [{ name: 'a', cells: [1] }] }), { offset: 1 });
  expect(client.state.toJSON()).toEqual({ ...EMPTY, pieces: [{ name: 'a', cells: [] }] });
});

test.each([
  ['a part comes', {}, { held: { cells: [] } }],
  ['a part goes', { held: { cells: [] } }, {}],
  ['a list of parts grows', {}, { pieces: [{ cells: [] }, { cells: [] }] }],
  ['a list of parts shrinks', {}, { pieces: [] }],
  ['there is a map', { counts: { a: 1 } }, { counts: { a: 2 } }],
  ['a list is no list', {}, { flags: 3 }],
  ['the patch outgrows the buffer', {}, { flags: Array(6000).fill(true) }],
])('it leaves the change to the schema when %s', (_, before, after) => {
  const { patch } = following({ ...EMPTY, ...before });
  expect(patch({ ...EMPTY, ...before }, { ...EMPTY, ...after })).toBeUndefined();
});
