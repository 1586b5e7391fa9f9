import { expect, test } from '@jest/globals';
import { HeldActions } from './held-actions.ts';
import { trackKeysDown } from './keys-down.ts';
import { watchKeyboard } from './keyboard.ts';

function open() {
  const page = Object.assign(new EventTarget(), { document: { activeElement: null } });
  const actions = new HeldActions();
  const heard = [];
  actions.listen((action, pressed) => heard.push(`${pressed ? '+' : '-'}${action}`));
  const stop = watchKeyboard(page, [{ id: 'up', keys: ['KeyW', 'ArrowUp', 'Space'] }], actions);
  /** Whether the browser would go on to do what the key usually does. */
  const fire = (type, code, more) =>
    page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code }, more));
  const focus = (tag) => {
    page.document.activeElement = { closest: (selector) => selector.split(', ').includes(tag) };
    fire('focusin');
  };
  return { heard, fire, focus, stop };
}

test('a held key is pressed once, and never scrolls', () => {
  const { heard, fire } = open();
  expect(fire('keydown', 'ArrowUp')).toBe(false);
  expect(fire('keydown', 'ArrowUp', { repeat: true })).toBe(false);
  fire('keyup', 'ArrowUp');
  expect(heard).toEqual(['+up', '-up']);
});

test('an action held by two keys is released with the last', () => {
  const { heard, fire } = open();
  fire('keydown', 'KeyW');
  fire('keydown', 'ArrowUp');
  fire('keyup', 'KeyW');
  expect(heard).toEqual(['+up']);
});

test.each([
  ['losing focus', ({ fire }) => fire('blur')],
  ['hiding the tab', ({ fire }) => fire('visibilitychange')],
  ['a context menu', ({ fire }) => fire('contextmenu')],
  ['entering a field', ({ focus }) => focus('input')],
  ['the Command key', ({ fire }) => fire('keydown', 'MetaLeft', { metaKey: true })],
  ['stopping', ({ stop }) => stop()],
])('%s releases held keys', (_, act) => {
  const keyboard = open();
  keyboard.fire('keydown', 'KeyW');
  act(keyboard);
  expect(keyboard.heard).toEqual(['+up', '-up']);
});

test.each([
  ['textarea', 'KeyW', {}],
  ['button', 'Space', {}],
  ['canvas', 'KeyW', { ctrlKey: true }],
  ['canvas', 'Tab', {}],
])('in a %s, %s %j is left to the browser', (tag, code, modifiers) => {
  const { heard, fire, focus } = open();
  focus(tag);
  expect([fire('keydown', code, modifiers), heard]).toEqual([true, []]);
});

test('a key held from before the game appeared is heard, unless it was let go', () => {
  const page = Object.assign(new EventTarget(), { document: { activeElement: null } });
  const fire = (type, code) => page.dispatchEvent(Object.assign(new Event(type), { code }));
  const down = trackKeysDown(page);
  fire('keydown', 'KeyW');
  fire('keydown', 'KeyS');
  fire('keyup', 'KeyS');
  const actions = new HeldActions();
  const definitions = [
    { id: 'up', keys: ['KeyW'] },
    { id: 'down', keys: ['KeyS'] },
  ];
  watchKeyboard(page, definitions, actions, down);
  expect(actions.held).toEqual(['up']);
  fire('keyup', 'KeyW');
  expect(actions.held).toEqual([]);
});
