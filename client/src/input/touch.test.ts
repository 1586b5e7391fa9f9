import { expect, test } from '@jest/globals';
import { HeldActions } from './held-actions.ts';
import { buttonsGesture, swipeGesture, watchFingers } from './touch.ts';

const buttons = buttonsGesture(({ x }) => ['a', 'b'][Math.floor(x / 50)]);
const swipes = swipeGesture(['up', 'left'].map((id) => ({ id, touch: { swipe: id } })));

function open(gesture) {
  const page = new EventTarget();
  const actions = new HeldActions();
  const heard = [];
  actions.listen((action, pressed) => heard.push(`${pressed ? '+' : '-'}${action}`));
  const stop = watchFingers(page, page, gesture, actions);
  const fire = (type, pointerId, clientX, clientY = 0) =>
    page.dispatchEvent(
      Object.assign(new Event(type, { cancelable: true }), { pointerId, clientX, clientY }),
    );
  return { heard, fire, stop };
}

test('a finger slides from one button to the next, and off', () => {
  const { heard, fire } = open(buttons);
  fire('pointerdown', 1, 10);
  for (const x of [20, 60, 200]) fire('pointermove', 1, x);
  expect(heard).toEqual(['+a', '-a', '+b', '-b']);
});

test('fingers hold buttons apart and together, and a long press opens no menu', () => {
  const { heard, fire } = open(buttons);
  fire('pointerdown', 1, 10);
  fire('pointerdown', 2, 60);
  fire('pointerdown', 3, 60);
  expect(fire('contextmenu')).toBe(false);
  fire('pointerup', 2);
  fire('pointercancel', 1);
  expect(heard).toEqual(['+a', '+b', '-a']);
});

test.each(['blur', 'visibilitychange'])('%s lifts every finger', (type) => {
  const { heard, fire } = open(buttons);
  fire('pointerdown', 1, 10);
  fire(type);
  fire('pointermove', 1, 60);
  expect(heard).toEqual(['+a', '-a']);
});

test('a wobble or a diagonal is no swipe, and a bent stroke is two', () => {
  const { heard, fire, stop } = open(swipes);
  fire('pointerdown', 1, 100, 100);
  fire('pointermove', 1, 100, 90);
  fire('pointermove', 1, 75, 75);
  expect(heard).toEqual([]);
  fire('pointermove', 1, 90, 60);
  fire('pointermove', 1, 60, 60);
  stop();
  expect(heard).toEqual(['+up', '-up', '+left', '-left']);
});
