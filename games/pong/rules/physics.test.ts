import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { launch, speedAfter } from './flight.ts';
import * as m from './measures.ts';
import { moveBall, movePaddles } from './physics.ts';

const RUNS = { seed: 1, numRuns: 3000 };
const between = (min, max) => fc.integer({ min, max });
/** Anywhere in the range, and often at or near its ends. */
const edgy = (limit) =>
  fc.oneof(
    between(-limit, limit),
    between(limit - m.BALL_SIZE, limit),
    between(-limit, m.BALL_SIZE - limit),
    fc.constantFrom(-limit, limit),
  );

/** A ball about to arrive at the right paddle, often at its corner, while the paddle moves about. */
const approaches = fc.record({
  hits: between(0, 100),
  slant: edgy(m.REACH),
  distance: between(1, m.TOP_SPEED),
  paddleY: edgy(m.PADDLE_LIMIT),
  offset: fc.oneof(edgy(m.REACH + m.BALL_SIZE / 2), between(-2 * m.REACH, 2 * m.REACH)),
  moves: fc.array(between(-1, 1), { minLength: 1, maxLength: 6 }),
});

/** Plays an approach until the ball is well away again, and gives the court after every tick. */
function playOut({ hits, slant, distance, paddleY, offset, moves }, side = 1) {
  const y = Math.max(-m.WALL_Y, Math.min(m.WALL_Y, paddleY + offset));
  const court = {
    ball: { x: side * (m.FACE_X - distance), y, ...launch(side, slant, speedAfter(hits)) },
    paddles: [0, 1].map(() => ({ y: paddleY, move: 0, score: 0 })),
    hits,
    pause: 0,
  };
  const steps = [];
  const note = () => steps.push({ ...court.ball, paddleY: court.paddles[0].y, hits: court.hits });
  const inPlay = (depth) => depth >= m.FACE_X - m.TOP_SPEED && depth < m.GOAL_X;
  for (note(); inPlay(side * court.ball.x) && steps.length < 100; note()) {
    for (const paddle of court.paddles) paddle.move = moves[steps.length % moves.length];
    moveBall(court, { emit: () => undefined });
    movePaddles(court);
  }
  return steps;
}

function check(holds) {
  fc.assert(
    fc.property(approaches, (approach) => holds(playOut(approach), approach)),
    RUNS,
  );
}

test('the ball is never inside a wall or a paddle, and stays on whole units', () => {
  check((steps) =>
    steps.every(({ x, y, vx, vy, paddleY }) => {
      const inPaddle = x > m.FACE_X && x < m.BACK_X && Math.abs(y - paddleY) < m.REACH;
      return !inPaddle && Math.abs(y) <= m.WALL_Y && [x, y, vx, vy].every(Number.isInteger);
    }),
  );
});

test('the ball never sticks: it is returned once or goes out, within two seconds', () => {
  check((steps, { hits }) => {
    const last = steps.at(-1);
    return steps.length < 40 && last.hits === (last.x >= m.GOAL_X ? hits : hits + 1);
  });
});

test('the ball is returned exactly when its true path meets the moving face', () => {
  const seen = { returned: 0, missed: 0 };
  check((steps, { hits, moves }) => {
    const index = steps.findIndex(({ x, vx }) => x + vx >= m.FACE_X);
    const { x, y, vx, vy, paddleY } = steps[index];
    const time = (m.FACE_X - x) / vx;
    const free = y + vy * time;
    const ballThen = Math.abs(free) > m.WALL_Y ? Math.sign(free) * 2 * m.WALL_Y - free : free;
    const travel = moves[(index + 1) % moves.length] * m.PADDLE_SPEED * time;
    const paddleThen = Math.max(-m.PADDLE_LIMIT, Math.min(m.PADDLE_LIMIT, paddleY + travel));
    const gap = Math.abs(ballThen - paddleThen) - m.REACH;
    const returned = steps.at(-1).hits > hits;
    seen[returned ? 'returned' : 'missed']++;
    // Ball and paddle are each rounded by less than a unit.
    return Math.abs(gap) < 2 || returned === gap < 0;
  });
  expect(Math.min(seen.returned, seen.missed)).toBeGreaterThan(RUNS.numRuns / 5);
});

test('a fast ball cannot cut through the end of a paddle between two ticks', () => {
  const [, after] = playOut({
    hits: 100,
    slant: -m.REACH / 2,
    distance: 1,
    paddleY: 0,
    offset: m.REACH + m.pixels(2),
    moves: [0],
  });
  expect(after.x).toBeGreaterThan(m.BACK_X);
  expect(after.y).toBeGreaterThan(m.REACH);
});

test('no return is steeper than 60° or faster than 1,500 px/s', () => {
  check((steps) =>
    steps.every(
      ({ vx, vy }) => vy * vy <= 3 * vx * vx && vx * vx + vy * vy <= m.TOP_SPEED * m.TOP_SPEED,
    ),
  );
});

test('both seats get the same physics', () => {
  check((steps, approach) => {
    const mirrored = playOut(approach, -1).map((step) => ({ ...step, x: -step.x, vx: -step.vx }));
    return JSON.stringify(mirrored) === JSON.stringify(steps);
  });
});
