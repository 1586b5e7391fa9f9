import { expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { Timeline } from './timeline.ts';

const TICK_MS = 50;
const FRAME_MS = 10;

/** Each view is its own tick, so what is drawn reads as a time. */
const start = () => new Timeline(20, { tick: 0, view: 0 });
const drawn = ({ frame }) => frame.previous + (frame.current - frame.previous) * frame.alpha;

/** Draws `ticks` ticks that arrive in order, each as late as `delayOf` says. */
function play(ticks, delayOf) {
  const timeline = start();
  const frames = [];
  let tick = 1;
  let due = TICK_MS + delayOf(tick);
  for (let now = 0; tick <= ticks; now += FRAME_MS) {
    for (; due <= now; due = ++tick * TICK_MS + delayOf(tick)) {
      timeline.addView({ tick, view: tick }, now);
    }
    const at = drawn(timeline.advance(now));
    frames.push({ lagMs: now - at * TICK_MS, pace: (at - frames.at(-1)?.at) * 5, at });
  }
  return frames;
}

function expectSmooth(frames) {
  const paces = frames.map(({ pace }) => pace);
  expect(Math.min(...paces)).toBeGreaterThan(0.8);
  expect(Math.max(...paces)).toBeLessThan(1.2);
}

test('on a steady line it draws smoothly, one tick behind', () => {
  const frames = play(100, () => 0).slice(200);
  expectSmooth(frames);
  expect(frames.at(-1).lagMs).toBeCloseTo(TICK_MS, 0);
});

test('jitter is waited out, and the wait ends with it', () => {
  const random = new SeededRandom(seedFrom('jitter'));
  const frames = play(400, (tick) => (tick < 300 ? random.int(61) : 0));
  expectSmooth(frames.slice(300, 1500));
  expect(frames[1400].lagMs).toBeGreaterThan(TICK_MS + 40);
  expect(frames[1400].lagMs).toBeLessThan(TICK_MS + 65);
  expect(frames.at(-1).lagMs).toBeCloseTo(TICK_MS, 0);
});

test('ticks that come three at a time are still drawn evenly', () => {
  expectSmooth(play(120, (tick) => (2 - (tick % 3)) * TICK_MS).slice(200));
});

test('after a stall it catches up, and never goes backward', () => {
  const frames = play(200, (tick) => (tick >= 50 && tick < 90 ? (90 - tick) * TICK_MS : 0));
  expect(frames.filter(({ pace }) => pace < 0)).toEqual([]);
  expect(frames[470].lagMs).toBeLessThan(300);
  expect(frames.at(-1).lagMs).toBeCloseTo(TICK_MS, 0);
});

test('an event comes once, when its tick is reached', () => {
  const timeline = start();
  timeline.advance(0);
  timeline.addEvent({ type: 'ate', tick: 1 });
  timeline.addView({ tick: 1, view: 1 }, 0);
  expect(timeline.advance(25)).toMatchObject({ events: [], reached: { tick: 0 } });
  expect(timeline.advance(50)).toMatchObject({ events: [{ type: 'ate' }], reached: { tick: 1 } });
  expect(timeline.advance(75).events).toEqual([]);
});

test('a match that ends between ticks shows its last view and event', () => {
  const timeline = start();
  timeline.advance(0);
  timeline.addView({ tick: 1, view: 1 }, 0);
  timeline.advance(60);
  timeline.addEvent({ type: 'died', tick: 1 });
  timeline.addView({ tick: 1, view: 99 }, 70);
  timeline.rest();
  expect(timeline.advance(80)).toMatchObject({
    frame: { current: 99, alpha: 1 },
    events: [{ type: 'died' }],
  });
});

test('a tab that was hidden comes back at the present, without the old events', () => {
  const timeline = start();
  timeline.advance(0);
  for (let tick = 1; tick <= 1000; tick++) {
    if (tick % 100 === 99) timeline.addEvent({ type: 'ate', tick });
    timeline.addView({ tick, view: tick }, tick * TICK_MS);
  }
  const moment = timeline.advance(1000 * TICK_MS);
  expect(drawn(moment)).toBeGreaterThanOrEqual(999);
  expect(moment.events).toEqual([{ type: 'ate', tick: 999 }]);
  expect(moment.frame.deltaMs).toBe(100);
});
