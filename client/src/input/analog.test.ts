import { expect, test } from '@jest/globals';
import { Analog } from './analog.ts';

function scene(pad) {
  let nowMs = 0;
  const page = Object.assign(new EventTarget(), {
    innerWidth: 200,
    innerHeight: 100,
    document: new EventTarget(),
    navigator: { getGamepads: () => [pad] },
    performance: { now: () => nowMs },
  });
  const [analog, pointers, axes] = [new Analog(), [], []];
  analog.onPointer.push((pointer) => pointers.push(pointer));
  analog.onAxes.push((pushed) => axes.push(pushed));
  analog.watch(page, page);
  return {
    pointers,
    axes,
    fire: (type, clientX, clientY) =>
      page.dispatchEvent(Object.assign(new Event(type), { clientX, clientY })),
    frame(ms) {
      nowMs += ms;
      return analog.tell(page, ms, (x, y) => ({ x, y }));
    },
  };
}

test('a drag is both a pointer and axes, which together stay within the input rate', () => {
  const { pointers, axes, fire, frame } = scene(null);
  fire('pointerdown', 0, 0);
  for (let step = 1; step <= 100; step++) {
    fire('pointermove', step / 2, -step);
    frame(10);
  }
  expect(pointers.length + axes.length).toBeLessThanOrEqual(20);
  frame(100);
  frame(100);
  expect([pointers.at(-1), axes.at(-1)]).toEqual([
    { x: 50, y: -100, pressed: true },
    { x: 0.83, y: 1 },
  ]);
});

test('a click between two frames is heard, and then its release', () => {
  const { pointers, fire, frame } = scene(null);
  fire('pointerdown', 5, 5);
  fire('pointerup');
  for (let count = 0; count < 3; count++) frame(100);
  expect(pointers.map(({ pressed }) => pressed)).toEqual([true, false]);
});

test("a gamepad's right stick moves a ring, and its left gives the axes", () => {
  const { axes, frame } = scene({ mapping: 'standard', axes: [0.05, -0.5, 1, 0], buttons: [] });
  frame(100);
  expect([frame(100), axes]).toEqual([{ x: 124, y: 50 }, [{ x: 0, y: 0.5 }]]);
});
