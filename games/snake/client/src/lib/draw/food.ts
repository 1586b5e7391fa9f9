import type { Stage } from '#shared/bridge/stage';
import { centreOf } from '../glide.ts';

const SPROUT_MS = 250;
/** Radians a second. */
const PULSE_RATE = 5;
const SPIN_RATE = 1.4;

/** Pulsing gems, in a ring that no snake has. */
export function foodDrawer(
  stage: Pick<Stage, 'draw' | 'palette' | 'seconds' | 'reducedMotion'>,
): (food: readonly number[], deltaMs: number, boardSize: number) => void {
  const color = stage.palette.secondary;
  let ages = new Map<number, number>();

  return (food, deltaMs, boardSize) => {
    ages = new Map(food.map((cell) => [cell, (ages.get(cell) ?? 0) + deltaMs]));
    for (const [cell, ageMs] of ages) {
      const pulse = Math.sin(stage.seconds * PULSE_RATE + cell);
      const grown = stage.reducedMotion ? 1 : Math.min(1, ageMs / SPROUT_MS);
      const size = grown * (0.95 + 0.08 * pulse);
      const point = { ...centreOf(cell, boardSize), color };
      const angle = stage.seconds * SPIN_RATE + cell;
      stage.draw('gem', { ...point, size, angle, lift: 0.5, heat: 0.55 });
      stage.draw('glow', { ...point, size: 3.8 * size, lift: 0.03, brightness: 0.65 });
      stage.draw('ring', { ...point, size: 1.8 * size, lift: 0.03, brightness: 0.8 });
    }
  };
}
