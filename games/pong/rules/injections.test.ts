import { expect, test } from '@jest/globals';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { rules } from './index.ts';
import { FACE_X, TOP_SPEED } from './measures.ts';

function matchWith(ball) {
  const match = new Match(rules, configFor(rules, 2), new SeededRandom(seedFrom(0)));
  Object.assign(match.state, { pause: 0, ball: { x: 0, y: 0, ...ball } });
  return match;
}

test('a faster ball keeps its course, and stays within the top speed', () => {
  const match = matchWith({ vx: -480, vy: 360 });
  match.inject({ type: 'fasterBall' });
  expect(match.state.ball).toMatchObject({ vx: -960, vy: 720 });
  match.inject({ type: 'fasterBall', percent: 500 });
  expect(match.state.ball).toMatchObject({ vx: -0.8 * TOP_SPEED, vy: 0.6 * TOP_SPEED });
  expect(match.inject({ type: 'fasterBall' }).code).toBe('invalid_injection');
});

test('a swerve turns the ball the other way, but never just before a paddle', () => {
  const match = matchWith({ vx: 480, vy: 360 });
  match.inject({ type: 'swerve' });
  expect(match.state.ball.vx).toBeGreaterThan(0);
  expect(match.state.ball.vy).toBeLessThan(0);
  match.state.ball.x = FACE_X - 1;
  expect(match.inject({ type: 'swerve' }).code).toBe('invalid_injection');
});
