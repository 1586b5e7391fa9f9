import { expect, test } from '@jest/globals';
import { CAPTION, layoutOf, pointIn, SIDE } from './layout.ts';

const SLACK = 1e-9;
const cases = [1, 2, 3, 4].flatMap((seats) =>
  [undefined, ...Array(seats).keys()].map((own) => [seats, own]),
);

test.each(cases)('%d wells, seen from seat %s, lie apart inside the field', (seats, own) => {
  const { width, height, placements } = layoutOf(seats, own);
  expect(placements.map(({ full }) => full)).toEqual(
    placements.map((_, seat) => (own ?? seat) === seat),
  );
  const boxes = placements.map((placement) => {
    const side = placement.full ? SIDE : 0;
    const { x: right, y: top } = pointIn(placement, 10 + side, 22);
    return {
      left: placement.x - side + SLACK,
      bottom: placement.y - CAPTION + SLACK,
      right: right - SLACK,
      top: top - SLACK,
    };
  });
  for (const box of boxes) {
    expect(Math.max(-box.left, box.right)).toBeLessThan(width / 2);
    expect(Math.max(-box.bottom, box.top)).toBeLessThan(height / 2);
    const touching = boxes.filter(
      (other) =>
        other.left < box.right &&
        box.left < other.right &&
        other.bottom < box.top &&
        box.bottom < other.top,
    );
    expect(touching).toEqual([box]);
  }
});
