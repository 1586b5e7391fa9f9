import type { Burst, Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { GRID_SIZE } from '../../../../rules/grid.ts';
import type { SnakeEvent } from '../../../../rules/state.ts';
import { centreOf } from '../glide.ts';

const BURSTS: Record<SnakeEvent['type'], Omit<Burst, 'x' | 'y' | 'color'>> = {
  ate: { count: 10, lifeMs: 450, speed: 6, randomness: 0.5, size: 0.26, ripple: 2.2 },
  died: { count: 20, lifeMs: 1500, speed: 6, randomness: 0.4, size: 0.5, ripple: 7 },
  survived: { count: 36, lifeMs: 1200, speed: 9, randomness: 0.2, size: 0.3, ripple: 9 },
};
const OWN_DEATH_SHAKE = 0.8;
const OTHER_DEATH_SHAKE = 0.3;

export function showEvent(
  stage: Pick<Stage, 'palette' | 'burst' | 'shake'>,
  { type, seat, cell }: SnakeEvent,
  ownSeat: number | undefined,
  size: number,
): void {
  const { palette } = stage;
  const color = type === 'died' ? at(palette.seats, seat) : palette.secondary;
  stage.burst({ ...BURSTS[type], ...centreOf(cell, size), color });
  // In a crowd, the others' crashes would never let the camera rest.
  if (type === 'died' && (seat === ownSeat || size === GRID_SIZE))
    stage.shake(seat === ownSeat ? OWN_DEATH_SHAKE : OTHER_DEATH_SHAKE);
}
