import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { FLOOR_LIFT, HEIGHT, ON_FLOOR, WIDTH } from './world.ts';

export const RAIL = 0.26;
const RING_RADIUS = 2.5;
/** Each digit as five rows of three lamps, a row to an octal figure. */
const DIGITS = '75557 26227 71747 71717 55711 74717 74757 71111 75757 75717'.split(' ');
const LAMP_STEP = 0.7;
const SCORE_PLACE = { x: 6, y: 5 };

type StageParts = Pick<Stage, 'draw' | 'palette' | 'highContrast'>;

/** Draws all that never moves: the floor with its markings, the goals and the two rails. */
export function drawCourt(stage: StageParts, colorOf: (side: number) => string): void {
  const { accent, secondary } = stage.palette;
  const size = { width: WIDTH, height: HEIGHT };
  stage.draw('floor', { x: 0, y: 0, lift: FLOOR_LIFT, ...size, color: accent, brightness: 0.8 });

  const paint = { x: 0, lift: ON_FLOOR, color: accent, brightness: 0.7 };
  stage.draw('ring', { ...paint, y: 0, size: 2 * RING_RADIUS });
  for (let y = 0.5 - HEIGHT / 2; y < HEIGHT / 2; y++) {
    if (Math.abs(y) > RING_RADIUS) stage.draw('square', { ...paint, y, width: 0.12, height: 0.5 });
  }

  for (const side of [-1, 1]) {
    const goal = { x: (side * WIDTH) / 2, y: 0, angle: Math.PI / 2, color: colorOf(side) };
    stage.draw('square', { ...goal, lift: ON_FLOOR, width: HEIGHT, height: 0.08, brightness: 0.7 });
    stage.draw('beam', { ...goal, lift: ON_FLOOR, width: HEIGHT + 1, height: 3, brightness: 0.3 });

    const rail = { x: 0, y: (side * (HEIGHT + RAIL)) / 2, color: secondary };
    stage.draw('box', { ...rail, lift: -0.35, width: WIDTH + RAIL, height: RAIL, depth: 1.1 });
    stage.draw('beam', { ...rail, lift: 0.25, width: WIDTH + 2, height: 2.2, brightness: 0.4 });
  }
}

/** A side's score, in dim lamps set in its half of the floor. */
export function drawScore(
  stage: StageParts,
  side: number,
  color: string,
  score: number,
  flare: number,
): void {
  // They would compete with the ball, and the scoreboard has them.
  if (stage.highContrast) return;

  const lamp = { lift: ON_FLOOR, size: 0.86 * LAMP_STEP, color, brightness: 0.3 + 0.7 * flare };
  const digits = Array.from(String(score), Number);
  for (const [place, digit] of digits.entries()) {
    const centre = side * SCORE_PLACE.x + (place - (digits.length - 1) / 2) * 4 * LAMP_STEP;
    for (const [row, lit] of Array.from(at(DIGITS, digit), Number).entries()) {
      const y = SCORE_PLACE.y + (2 - row) * LAMP_STEP;
      for (const bit of [0, 1, 2]) {
        if ((lit >> bit) & 1)
          stage.draw('square', { ...lamp, x: centre + (1 - bit) * LAMP_STEP, y });
      }
    }
  }
}
