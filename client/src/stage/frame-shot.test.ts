import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { frameShot } from './frame-shot.ts';

const layoutOf = (width, height) => ({
  width,
  height,
  covered: [
    { left: 10, top: 10, width: 190, height: 80 },
    { left: width - 120, top: 10, width: 110, height: 40 },
    { left: width * 0.7, top: height * 0.72, width: width * 0.3, height: height * 0.28 },
  ],
});

test('a field is whole, undistorted and clear of the HUD in any window', () => {
  const between = (min, max) => fc.integer({ min, max });
  const sizes = [between(320, 3840), between(320, 2160), between(10, 40), between(0, 8)];
  const property = fc.property(...sizes, (width, height, fieldWidth, tenths) => {
    const layout = layoutOf(width, height);
    const tilt = tenths / 10;
    const { distance, lens } = frameShot({ width: fieldWidth, height: 20, tilt }, layout);
    expect((lens.scaleX * width) / (lens.scaleY * height)).toBeCloseTo(1);

    const corners = [-10, 10].flatMap((y) =>
      [-fieldWidth / 2, fieldWidth / 2].map((x) => {
        const z = distance + y * Math.sin(tilt);
        return [
          ((1 + (lens.scaleX * x) / z + lens.shiftX) * width) / 2,
          ((1 - (lens.scaleY * y * Math.cos(tilt)) / z - lens.shiftY) * height) / 2,
        ];
      }),
    );
    const [[left, bottom], [right], [, top]] = corners;
    expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThan(0);
    const hiding = layout.covered.filter(
      (r) => r.left < right && left < r.left + r.width && r.top < bottom && top < r.top + r.height,
    );
    expect(hiding).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

test('with no HUD the field is centred and fills the window but for a margin', () => {
  const { place } = frameShot({ width: 30, height: 30 }, { width: 1280, height: 720, covered: [] });
  expect(place).toEqual({ left: 292, top: 12, width: 696, height: 696 });
});

test('a square field stays in the centre beside the chat, unless that leaves it tiny', () => {
  const square = { width: 30, height: 30 };
  const chat = { left: 900, top: 520, width: 380, height: 200 };
  const { place } = frameShot(square, { width: 1280, height: 720, covered: [chat] });
  expect(place).toEqual({ left: 392, top: 112, width: 496, height: 496 });

  const leaning = frameShot(
    { ...square, tilt: 0.3 },
    { width: 1280, height: 720, covered: [chat] },
  );
  expect(leaning.place.top + leaning.place.height / 2).toBeCloseTo(360);

  const small = { left: 448, top: 260, width: 192, height: 100 };
  expect(frameShot(square, { width: 640, height: 360, covered: [small] }).place.width).toBe(336);
});
