import { expect, test } from '@jest/globals';
import { watchGamepads } from './gamepads.ts';
import { HeldActions } from './held-actions.ts';
import { nearestToward } from './nearest-toward.ts';
import { steerByPad } from './pad-steering.ts';

const DPAD_UP = 12;

function open() {
  const frames = [];
  const slots = [null];
  const dialog = { open: null };
  const page = Object.assign(new EventTarget(), {
    navigator: { getGamepads: () => slots },
    document: { querySelector: () => dialog.open },
    requestAnimationFrame: (callback) => frames.push(callback),
  });
  const actions = new HeldActions();
  const heard = [];
  actions.listen((action, pressed) => heard.push(`${pressed ? '+' : '-'}${action}`));
  const definitions = ['up', 'right'].map((id) => ({ id, pad: [id] }));
  const stop = steerByPad(page, watchGamepads(page), definitions, actions);
  const gamepad = { index: 0, mapping: 'standard', axes: [0, 0], buttons: [] };
  const fire = (type) => page.dispatchEvent(Object.assign(new Event(type), { gamepad }));
  const plug = (plugged) => {
    slots[0] = plugged ? gamepad : null;
    fire(plugged ? 'gamepadconnected' : 'gamepaddisconnected');
  };
  const frame = (axes, ...pressed) => {
    gamepad.axes = axes;
    gamepad.buttons = Array.from({ length: 17 }, (_, i) => ({ pressed: pressed.includes(i) }));
    frames.shift()?.();
  };
  return { heard, actions, frames, dialog, fire, plug, frame, stop };
}

test('pads are polled only while one is connected, and unplugging releases it', () => {
  const { heard, frames, plug, frame } = open();
  expect(frames).toHaveLength(0);
  plug(true);
  frame([0, 0], DPAD_UP);
  plug(false);
  frame([0, 0]);
  expect([heard, frames]).toEqual([['+up', '-up'], []]);
  plug(true);
  frame([1, 0]);
  expect([heard.at(-1), frames.length]).toEqual(['+right', 1]);
});

test('the stick has a dead zone, holds one way at a time and does not flutter', () => {
  const { heard, plug, frame } = open();
  plug(true);
  frame([0.3, -0.4]);
  expect(heard).toEqual([]);
  frame([0.6, -0.7]);
  frame([0.7, -0.65]);
  frame([0, -0.4]);
  expect(heard).toEqual(['+up']);
  frame([1, -0.2]);
  frame([0.1, 0]);
  expect(heard).toEqual(['+up', '-up', '+right', '-right']);
});

test('the stick, the d-pad and a key hold one action together', () => {
  const { heard, actions, plug, frame, stop } = open();
  plug(true);
  frame([0, -1], DPAD_UP);
  frame([0, -1]);
  actions.press('key:KeyW', 'up');
  stop();
  expect(heard).toEqual(['+up']);
});

test('a pad steers neither without the focus nor in a dialog', () => {
  const { heard, dialog, fire, plug, frame } = open();
  plug(true);
  frame([0, -1]);
  fire('blur');
  frame([0, -1]);
  fire('focus');
  dialog.open = {};
  frame([1, 0]);
  expect(heard).toEqual(['+up', '-up']);
});

test.each([
  ['right', 1],
  ['down', 3],
  ['left', undefined],
  ['up', undefined],
])('in a menu, a step %s from the top left keeps to its row or column', (direction, index) => {
  const box = (left, top) => ({ left, top, right: left + 100, bottom: top + 40 });
  const boxes = [box(0, 0), box(200, 0), box(200, 60), box(0, 150)];
  expect(nearestToward(boxes[0], direction, boxes)).toBe(index);
});
