import { at, markOf, smoothed, type Between, type Frame, type Stage } from 'arcadehub/kit';
import { BARE, columnOf, rowOf, SIZE, STEPS, type Field } from '../../../../rules/field.ts';
import type { Splash } from '../../../../rules/index.ts';

type Point = { x: number; y: number };
const MIDDLE = (SIZE - 1) / 2;
const BURST = { count: 40, lifeMs: 600, speed: 8, randomness: 0.6, size: 0.16, ripple: 4 };
const centreOf = (tile: number): Point => ({ x: columnOf(tile) - MIDDLE, y: MIDDLE - rowOf(tile) });

/** One's own runner is drawn as predicted, so that it answers a key at once. */
function placeOf(frame: Frame<Field>, seat: number): Point {
  const along = (axis: keyof Point): number => {
    const measure = ({ previous, current, alpha }: Between<Field>): number =>
      at(previous.runners, seat)[axis] * (1 - alpha) + at(current.runners, seat)[axis] * alpha;
    return frame.predicted?.seat === seat ? smoothed(frame.predicted, measure) : measure(frame);
  };
  return { x: along('x') / STEPS - MIDDLE, y: MIDDLE - along('y') / STEPS };
}

export function drawField(stage: Stage<Field>): void {
  const { accent, text, seats } = stage.palette;
  stage.fit({ width: SIZE + 1, height: SIZE + 1, tilt: 0.35 });
  stage.draw('floor', { x: 0, y: 0, lift: -0.5, size: SIZE, color: accent });
  stage.onFrame((frame) => {
    const { tiles, gems, runners } = (frame.predicted ?? frame).current;
    for (const [tile, seat] of tiles.entries()) {
      if (seat === BARE) continue;
      const paint = { ...centreOf(tile), color: at(seats, seat) };
      stage.draw('square', { ...paint, lift: -0.45, size: 0.92, brightness: 0.35 });
      stage.draw(markOf(seat), { ...paint, lift: -0.4, size: 0.3, brightness: 0.7 });
    }
    for (const gem of gems)
      stage.draw('gem', { ...centreOf(gem), angle: stage.seconds, color: text });
    for (const [seat, { out }] of runners.entries()) {
      if (out) continue;
      const runner = { ...placeOf(frame, seat), color: at(seats, seat) };
      stage.draw('ball', { ...runner, heat: 0.3 });
      stage.draw(markOf(seat), { ...runner, lift: 0.55, size: 0.4, brightness: 0 });
      stage.draw('glow', { ...runner, size: 3 });
      stage.locate(seat, { ...runner, side: 'above' });
    }
  });
}

export function drawSplash(stage: Stage<Field>, { seat, tile }: Splash): void {
  stage.burst({ ...BURST, ...centreOf(tile), color: at(stage.palette.seats, seat) });
}
