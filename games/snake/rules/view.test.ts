import { Encoder } from '@colyseus/schema';
import { expect, test } from '@jest/globals';
import { viewCopier } from '#shared/kit/copy-view';
import { cellAt, DIRECTION_NAMES } from './grid.ts';
import { newMatch, parseBoard } from './test-board.ts';
import { NO_TURN, SnakeViewSchema } from './view.ts';

/** The size of each of the next ticks' patches. */
function patchBytes(match, ticks) {
  const schema = new SnakeViewSchema();
  const encoder = new Encoder(schema);
  const copy = viewCopier(SnakeViewSchema)(schema);
  const patch = () => {
    copy(match.view());
    const { length } = encoder.encode();
    encoder.discardChanges();
    return length;
  };
  patch();
  return Array.from({ length: ticks }, () => {
    match.step();
    return patch();
  });
}

function moveBytes(length) {
  const match = parseBoard('> > A');
  const winding = Array.from({ length }, (_, index) => {
    const row = Math.floor(index / 15);
    return cellAt(row % 2 === 0 ? 15 - (index % 15) : 1 + (index % 15), row);
  });
  match.state.snakes[0].cells = winding.reverse();
  return patchBytes(match, 10);
}

test.each([4, 20, 100, 127])('a move costs the same bytes at length %i as at 3', (length) => {
  expect(moveBytes(length)).toEqual(moveBytes(3));
});

// The wire format spells out the index of a pushed cell, and a larger number takes more room.
test.each([
  [128, 1],
  [255, 1],
  [256, 2],
  [400, 2],
])('at length %i only the index grows, by %i bytes', (length, extra) => {
  expect(moveBytes(length)).toEqual(moveBytes(3).map((bytes) => bytes + extra));
});

test('four snakes at arcade speed cost at most 35 bytes a tick', () => {
  const match = newMatch(4);
  match.state.food = [];
  expect(Math.max(...patchBytes(match, 20))).toBeLessThanOrEqual(35);
});

test('the view shows the beat and the buffered turns', () => {
  const match = parseBoard('> > A', { speed: 'relaxed' });
  const [up, left] = ['up', 'left'].map((name) => DIRECTION_NAMES.indexOf(name));
  match.submit(0, { turn: 'up' });
  match.submit(0, { turn: 'left' });
  match.step();
  match.step();
  expect(match.view()).toMatchObject({ beat: 2, snakes: [{ nextTurn: up, laterTurn: left }] });
  match.step();
  expect(match.view()).toMatchObject({ beat: 0, snakes: [{ nextTurn: left, laterTurn: NO_TURN }] });
});

test('a view stays as it was when the match moves on', () => {
  const match = parseBoard('> > A *');
  const view = match.view();
  const before = JSON.stringify(view);
  match.step();
  expect(JSON.stringify(view)).toBe(before);
});
