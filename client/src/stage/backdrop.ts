import type { Stage } from '#shared/bridge/stage';
import type { Field } from './frame-shot.ts';
import { LEVELS } from './quality.ts';

// Lengths are in the field's longer side.
const GRID = { lines: 12, step: 0.16, length: 5, thickness: 0.012, sunk: 0.3, brightness: 0.24 };
const MOTES = { spread: 3.4, size: 0.022, risePerSecond: 0.004 };
/** Multiples of these, less their whole part, scatter evenly and never repeat. */
const SCATTER = { x: 0.754878, y: 0.56984, depth: 0.414214 };

type StageParts = Pick<Stage, 'draw' | 'palette' | 'quality' | 'seconds'>;

/** Draws one frame of the world that the field floats in: a far grid, haze and drifting specks. */
export function drawBackdrop(stage: StageParts, field: Field): void {
  const unit = Math.max(field.width, field.height);
  const { accent, seats } = stage.palette;
  const warm = seats.find((color) => color !== seats[0]) ?? accent;
  const lift = -GRID.sunk * unit;

  for (let line = -GRID.lines; line <= GRID.lines; line++) {
    const offset = line * GRID.step * unit;
    const brightness = GRID.brightness * (1 - Math.abs(line) / (GRID.lines + 1));
    const look = { lift, brightness, width: GRID.length * unit, height: GRID.thickness * unit };
    stage.draw('glow', { ...look, x: 0, y: offset, color: accent });
    stage.draw('glow', { ...look, x: offset, y: 0, color: warm, angle: Math.PI / 2 });
  }
  if (stage.quality === 'low') return;

  const haze = { lift, size: 2.4 * unit };
  stage.draw('glow', { ...haze, x: -0.7 * unit, y: -0.2 * unit, color: accent, brightness: 0.3 });
  stage.draw('glow', { ...haze, x: 0.8 * unit, y: 0.4 * unit, color: warm, brightness: 0.24 });
  for (let mote = 0; mote < LEVELS[stage.quality].motes; mote++) {
    const near = (mote * SCATTER.depth) % 1;
    const risen = (mote * SCATTER.y + stage.seconds * MOTES.risePerSecond * (1 + near)) % 1;
    stage.draw('glow', {
      x: (((mote * SCATTER.x) % 1) - 0.5) * MOTES.spread * unit,
      y: (risen - 0.5) * MOTES.spread * unit,
      lift: lift * (1 - 0.7 * near),
      size: MOTES.size * unit * (0.5 + near),
      color: mote % 3 === 0 ? warm : accent,
      heat: 0.3,
      brightness: Math.sin(risen * Math.PI),
    });
  }
}
