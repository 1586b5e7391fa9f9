import type { Stage } from '#shared/bridge/stage';
import { pillarsOf } from '../../../../rules/layout.ts';
import type { Variant } from '../../../../rules/settings.ts';
import { centreOf, type Pose } from '../glide.ts';

/** Low, so that the near wall hides none of the first row. */
const WALL = { height: 0.4, depth: 1.5, lift: -0.5, brightness: 0.8 };
const PILLAR = { size: 0.94, depth: 1.1, lift: 0.55 };

type StageParts = Pick<Stage, 'draw' | 'palette' | 'highContrast'>;

/** A place on each side of the board, `outward` from its edge. */
function around(size: number, outward: number, along = 0): Pose[] {
  const reach = size / 2 + outward;
  return [0, 1, 2, 3].map((side) => {
    const angle = (side * Math.PI) / 2;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return { x: along * cos - reach * sin, y: along * sin + reach * cos, angle };
  });
}

/** Draws all that never moves. */
export function drawBoard(stage: StageParts, variant: Variant, size: number): void {
  const { accent, text } = stage.palette;
  const color = stage.highContrast ? text : accent;
  stage.draw('floor', { x: 0, y: 0, size, color });

  if (variant === 'wrap') {
    // A dashed line reads as something to cross.
    for (let along = 0.5 - size / 2; along < size / 2; along++) {
      for (const pose of around(size, 0.08, along)) {
        stage.draw('square', { ...pose, width: 0.5, height: 0.16, color });
      }
    }
    return;
  }
  for (const pose of around(size, WALL.height / 2)) {
    stage.draw('box', { ...pose, ...WALL, width: size + 0.8, color });
    stage.draw('beam', {
      ...pose,
      width: size + 3,
      height: 3,
      lift: 0.3,
      color,
      brightness: 0.28,
    });
  }
  for (const point of pillarsOf(variant, size).map((cell) => centreOf(cell, size))) {
    stage.draw('box', { ...point, ...PILLAR, color, brightness: 0.75 });
    stage.draw('glow', { ...point, size: 3.4, lift: 0.03, color, brightness: 0.4 });
  }
}
