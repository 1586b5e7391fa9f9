import type { Direction } from '#shared/bridge/action-definition';

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** A step aside costs this many steps ahead, so that focus keeps to its row or column. */
const ASIDE_COST = 3;
/** Among boxes equally near, the one most in line wins. */
const OFF_CENTRE_COST = 0.01;

/** The box as it would lie if the direction were down. */
function facing({ left, right, top, bottom }: Box, direction: Direction): Box {
  switch (direction) {
    case 'down':
      return { left, right, top, bottom };
    case 'up':
      return { left, right, top: -bottom, bottom: -top };
    case 'right':
      return { left: top, right: bottom, top: left, bottom: right };
    case 'left':
      return { left: top, right: bottom, top: -right, bottom: -left };
  }
}

/** The index of the box that a step in this direction should reach, if there is any that way. */
export function nearestToward(
  origin: Box,
  direction: Direction,
  boxes: readonly Box[],
): number | undefined {
  const from = facing(origin, direction);
  const costs = boxes.map((box) => {
    const to = facing(box, direction);
    if (to.top <= (from.top + from.bottom) / 2 || to.bottom <= from.bottom) return Infinity;
    const aside = Math.max(0, to.left - from.right, from.left - to.right);
    const offCentre = Math.abs(to.left + to.right - from.left - from.right);
    return to.top - from.bottom + aside * ASIDE_COST + offCentre * OFF_CENTRE_COST;
  });
  const least = Math.min(...costs);
  return least === Infinity ? undefined : costs.indexOf(least);
}
