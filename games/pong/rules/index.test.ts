import { describe, expect, test } from '@jest/globals';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { rules } from './index.ts';
import { pixels, UNITS_PER_PIXEL } from './measures.ts';

function start(options = {}, seed = 0) {
  return new Match(rules, configFor(rules, 2, options), new SeededRandom(seedFrom(seed)));
}

function play(match, ticks) {
  for (let tick = 0; tick < ticks; tick++) match.step();
}

/** Puts the ball in play, in pixels and pixels a tick, and plays one tick. */
function shoot(match, x, y, vx, vy = 0) {
  match.state.pause = 0;
  match.state.ball = { x: pixels(x), y: pixels(y), vx: pixels(vx), vy: pixels(vy) };
  match.step();
  return match.view().ball;
}

const winPoint = (match, seat) =>
  seat === 0 ? shoot(match, 640, 0, 15) : shoot(match, -640, 0, -15);
const speedOf = ({ vx, vy }) => (Math.hypot(vx, vy) * 20) / UNITS_PER_PIXEL;
const angleOf = ({ vx, vy }) => (Math.atan2(vy, Math.abs(vx)) * 180) / Math.PI;
const scoresOf = (match) => match.view().paddles.map(({ score }) => score);

/** Whole units may make the ball a little slower than its nominal speed, and never faster. */
function expectSpeed(ball, nominal) {
  expect(speedOf(ball)).toBeLessThanOrEqual(nominal);
  expect(speedOf(ball)).toBeGreaterThan(nominal * 0.993);
}

describe('a paddle', () => {
  test('moves at 400 px/s until it is told to stop, during the pause too', () => {
    const match = start();
    match.submit(0, { move: 1 });
    match.submit(1, { move: -1 });
    play(match, 10);
    match.submit(0, { move: 0 });
    play(match, 1);
    expect(match.view().paddles.map(({ y }) => y)).toEqual([pixels(200), pixels(-220)]);
  });

  test.each([2, 0.5, 'up', null])('cannot be given the move %j', (move) => {
    expect(start().submit(0, { move })).toMatchObject({ code: 'invalid_input' });
  });

  test('is no faster for many inputs in a tick, and none is refused', () => {
    const match = start();
    for (let count = 0; count < 9; count++) expect(match.submit(0, { move: 1 })).toBeUndefined();
    match.step();
    expect(match.view().paddles[0].y).toBe(pixels(20));
  });

  test('stops a ball short of the wall, and still returns a ball that runs along it', () => {
    const match = start();
    match.submit(1, { move: 1 });
    play(match, 20);
    expect(match.view().paddles[1].y).toBe(pixels(360 - 16 - 64));
    expect(shoot(match, 570, 352, 15).vx).toBeLessThan(0);
  });

  test.each([
    [0, 0],
    [36, 32.2],
    [-36, -32.2],
    [72, 60],
    [-72, -60],
  ])('returns a ball %d px off its centre at %d°', (offset, angle) => {
    for (const side of [-1, 1]) {
      const ball = shoot(start(), side * 570, offset, side * 15);
      expect(Math.sign(ball.vx)).toBe(-side);
      expect(angleOf(ball)).toBeCloseTo(angle, 0);
      expectSpeed(ball, 300);
    }
  });

  test('misses a ball just past its corner', () => {
    expect(shoot(start(), 570, 73, 15).vx).toBe(pixels(15));
  });

  test('counts where it is when the ball arrives, not where it ends the tick', () => {
    const returns = (x, y, move) => {
      const match = start();
      match.submit(1, { move });
      return shoot(match, x, y, 20).vx < 0;
    };
    expect(returns(574, 80, 1)).toBe(false);
    expect(returns(558, 80, 1)).toBe(true);
    expect(returns(574, 64, -1)).toBe(true);
    expect(returns(558, 64, -1)).toBe(false);
  });

  test('deflects a missed ball with its end, which is no hit', () => {
    const match = start();
    expect(shoot(match, 580, 75, 10, -10)).toMatchObject({ y: pixels(72), vy: pixels(10) });
    play(match, 6);
    expect(match.takeEvents().map(({ type }) => type)).toEqual(['bounce', 'point']);
  });
});

describe('the ball', () => {
  test.each([1, -1])('is reflected by the wall on side %d', (side) => {
    const match = start();
    expect(shoot(match, 0, side * 350, 10, side * 10)).toEqual({
      x: pixels(10),
      y: pixels(side * 344),
      vx: pixels(10),
      vy: pixels(side * -10),
    });
    expect(match.takeEvents()).toEqual([{ type: 'bounce', x: pixels(2), y: pixels(side * 352) }]);
  });

  test('at top speed, which would clear a paddle in one tick, turns at its face', () => {
    const match = start();
    match.state.hits = 100;
    expect(shoot(match, 571, 0, 75).x).toBe(pixels(576 - 70));
    expect(match.takeEvents()).toEqual([{ type: 'hit', seat: 1, x: pixels(576), y: 0 }]);
  });

  test('meets a wall and a paddle in one tick, in a corner', () => {
    const match = start();
    match.state.paddles[1].y = pixels(280);
    expect(shoot(match, 556, 345, 40, 40).vx).toBeLessThan(0);
    expect(match.takeEvents().map(({ type }) => type)).toEqual(['bounce', 'hit']);
  });

  test('gets 1.1 times faster after every 5 hits, up to 1,500 px/s', () => {
    const match = start();
    for (let hits = 1; hits <= 120; hits++) {
      const ball = shoot(match, 570, 0, 15);
      expectSpeed(ball, Math.min(1500, 300 * 1.1 ** Math.floor(hits / 5)));
    }
    expect(speedOf(match.view().ball)).toBe(1500);
  });
});

describe('a point', () => {
  test('is won once the ball has wholly left the court', () => {
    const match = start();
    shoot(match, 632, 200, 15);
    expect(scoresOf(match)).toEqual([0, 0]);
    match.step();
    expect(scoresOf(match)).toEqual([1, 0]);
    expect(match.takeEvents()).toEqual([
      { type: 'point', seat: 0, x: pixels(662), y: pixels(200) },
    ]);
  });

  test.each([
    [0, 1],
    [1, -1],
  ])('for seat %d brings a second of pause, then a slow serve to the loser', (seat, side) => {
    const match = start();
    match.state.hits = 40;
    winPoint(match, seat);
    play(match, 20);
    expect(match.view()).toMatchObject({ ball: { x: 0, y: 0 }, hits: 0 });
    match.step();
    expect(Math.sign(match.view().ball.x)).toBe(side);
    expectSpeed(match.view().ball, 300);
  });
});

describe('a match', () => {
  test('opens with a serve to either seat, up or down, equally often', () => {
    const serves = Array.from({ length: 400 }, (_, seed) => start({}, seed).view().ball);
    for (const axis of ['vx', 'vy']) {
      const positive = serves.filter((ball) => ball[axis] > 0).length;
      expect(Math.abs(positive - 200)).toBeLessThan(30);
    }
    for (const ball of serves) expect(Math.abs(angleOf(ball))).toBeGreaterThan(13);
  });

  test.each([
    [{}, 10],
    [{ pointsToWin: 3 }, 3],
  ])('with settings %j goes to the first to %d, with no need to lead by two', (settings, goal) => {
    const match = start({ settings });
    for (let point = 0; point < 2 * (goal - 1); point++) winPoint(match, point % 2);
    expect(match.outcome).toBeUndefined();
    winPoint(match, 1);
    expect(match.outcome).toEqual([
      { place: 2, score: goal - 1 },
      { place: 1, score: goal },
    ]);
  });

  test('that is level after 10 minutes is a draw', () => {
    const match = start();
    shoot(match, 0, 0, 15);
    while (!match.outcome) match.step();
    expect(match.tick).toBe(10 * 60 * 20);
    expect(match.outcome.map(({ place }) => place)).toEqual([1, 1]);
  });

  test('goes to the leader when time runs out', () => {
    const match = start({ timeLimit: 1 });
    winPoint(match, 1);
    play(match, 19);
    expect(match.outcome.map(({ place }) => place)).toEqual([2, 1]);
  });

  test('is lost by a forfeit, even from in front', () => {
    const match = start();
    winPoint(match, 0);
    match.forfeit(0);
    expect(match.outcome).toEqual([
      { place: 2, score: 1 },
      { place: 1, score: 0 },
    ]);
  });

  test('takes two seats', () => {
    expect(() => new Match(rules, configFor(rules, 3), new SeededRandom(seedFrom(0)))).toThrow(
      'Pong takes two players, not 3.',
    );
  });

  test.each([{ pointsToWin: 0 }, { pointsToWin: 100 }, { pointsToWin: 1.5 }, { points: 3 }])(
    'refuses the settings %j',
    (settings) => {
      expect(rules.settings.safeParse(settings).success).toBe(false);
    },
  );
});
