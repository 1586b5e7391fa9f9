import { expect, test } from '@jest/globals';
import { cellAt } from '../../../rules/grid.ts';
import { parseBoard } from '../../../rules/test-board.ts';
import { centreOf, Glide, moveProgress } from './glide.ts';

const FRAMES_PER_TICK = 4;

/** The head, tail and length in each frame of the next ticks. */
function framesOf(match, ticks) {
  const glide = new Glide();
  const frames = [];
  for (let tick = 0; tick <= ticks; tick++) {
    const { beat, snakes } = match.view();
    for (let frame = 0; frame < FRAMES_PER_TICK; frame++) {
      const progress = moveProgress(beat, frame / FRAMES_PER_TICK, match.config.settings.speed);
      glide.follow(snakes[0].cells, progress);
      frames.push({
        head: glide.poseAt(0),
        tail: glide.poseAt(glide.length),
        length: glide.length,
      });
    }
    match.step();
  }
  return frames;
}

/** How far a piece goes from each frame to the next, the short way round. */
function strides(frames, piece) {
  const gap = (one, other) => Math.min(Math.abs(one - other), 30 - Math.abs(one - other));
  return frames.slice(1).map((frame, index) => {
    const [from, to] = [frames[index][piece], frame[piece]];
    return gap(from.x, to.x) + gap(from.y, to.y);
  });
}

test('the board is centred on the origin with y up', () => {
  expect(centreOf(cellAt(0, 0))).toEqual({ x: -14.5, y: 14.5 });
  expect(centreOf(cellAt(29, 29))).toEqual({ x: 14.5, y: -14.5 });
});

test('a snake rests on its cells until its first move', () => {
  for (const { head, tail } of framesOf(
    parseBoard('> > A', { speed: 'relaxed', origin: [0, 0] }),
    2,
  )) {
    expect([tail.x, head.x, head.y, head.angle]).toEqual([-14.5, -12.5, 14.5, 0]);
  }
});

test.each([
  ['arcade', 1],
  ['normal', 2],
  ['relaxed', 3],
])('at %s speed it glides evenly round corners and across edges', (speed, ticksPerMove) => {
  const match = parseBoard('> > A', { speed, variant: 'wrap', origin: [27, 0] });
  match.submit(0, { turn: 'up' });
  match.submit(0, { turn: 'right' });
  const framesPerMove = ticksPerMove * FRAMES_PER_TICK;
  const frames = framesOf(match, 6 * ticksPerMove).slice(framesPerMove);
  for (const stride of [...strides(frames, 'head'), ...strides(frames, 'tail')]) {
    expect(stride).toBeCloseTo(1 / framesPerMove);
  }
  for (const { head } of frames)
    expect(Math.max(Math.abs(head.x), Math.abs(head.y))).toBeLessThanOrEqual(15);
});

test('a growing snake stretches while its tail waits', () => {
  const frames = framesOf(parseBoard('> > A *'), 2).slice(FRAMES_PER_TICK);
  expect(frames.map(({ length }) => length)).toEqual([2, 2.25, 2.5, 2.75, 3, 3, 3, 3]);
  expect(strides(frames, 'tail')).toEqual([0, 0, 0, 0, 0.25, 0.25, 0.25]);
});

test('the head swings the short way through a turn', () => {
  const match = parseBoard('A < <');
  match.submit(0, { turn: 'up' });
  const facing = framesOf(match, 1)
    .slice(FRAMES_PER_TICK)
    .map(({ head }) => Math.sin(head.angle));
  expect(facing).toEqual([...facing].sort((one, other) => one - other));
  expect(facing[0]).toBeCloseTo(0);
  expect(facing.at(-1)).toBeCloseTo(1);
});

test('after skipped ticks the snake is drawn where it now is', () => {
  const glide = new Glide();
  glide.follow([0, 1, 2], 0);
  glide.follow([10, 11, 12], 1);
  expect(glide.poseAt(0)).toMatchObject(centreOf(12));
  expect(glide.poseAt(glide.length)).toMatchObject(centreOf(10));
});

test('after a jump, a snake whose head is in the same cell has its new body', () => {
  const glide = new Glide();
  glide.follow([1, 2, 3], 1);
  glide.forget();
  glide.follow([5, 4, 3], 1);
  expect(glide.poseAt(2)).toMatchObject(centreOf(5));
});
