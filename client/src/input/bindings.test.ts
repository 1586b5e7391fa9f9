import { expect, test } from '@jest/globals';
import { actionsByKey, bindActions, conflictsOf, reservedFor, withKey } from './bindings.ts';
import { keyLabel } from './key-label.ts';
import { watchKeyboardLayout } from './keyboard-layout.ts';

const definitions = [
  { id: 'up', keys: ['KeyW'] },
  { id: 'down', keys: ['KeyS'] },
];

test.each([
  ['nothing saved', undefined, ['KeyW']],
  ['a saved key', { up: ['KeyI'], gone: ['KeyS'] }, ['KeyI']],
  ['reserved and repeated keys', { up: ['Tab', 'KeyI', 'KeyI'] }, ['KeyI']],
  ['no usable key', { up: ['Escape'] }, ['KeyW']],
])('binding with %s', (_, saved, up) => {
  expect(bindActions(definitions, saved).map(({ keys }) => keys)).toEqual([up, ['KeyS']]);
});

test('a shared key is a conflict, and works the action that is named as the winner', () => {
  const actions = bindActions(definitions, { down: ['KeyW'] });
  expect(conflictsOf(definitions)).toEqual([]);
  expect(conflictsOf(actions)).toEqual([{ code: 'KeyW', winner: 'up', loser: 'down' }]);
  expect(actionsByKey(actions).get('KeyW')).toBe('up');
});

test('the keys that the page and the browser need are reserved', () => {
  const uses = ['Escape', 'NumpadEnter', 'Tab', 'AltLeft', 'F5', ''].map(reservedFor);
  expect(uses).toEqual(['leaving', 'chat', 'focus', 'browser', 'browser', 'browser']);
  expect(['Space', 'KeyF', 'ShiftLeft'].filter(reservedFor)).toEqual([]);
});

test('a key is replaced, added, removed, and never listed twice', () => {
  const keys = ['KeyA', 'KeyB'];
  expect(withKey(keys, 0, 'KeyC')).toEqual(['KeyC', 'KeyB']);
  expect(withKey(keys, 2, 'KeyC')).toEqual(['KeyA', 'KeyB', 'KeyC']);
  expect(withKey(keys, 0)).toEqual(['KeyB']);
  expect(withKey(keys, 2, 'KeyA')).toEqual(keys);
});

test.each([
  ['KeyW', undefined, 'W'],
  ['KeyW', 'z', 'Z'],
  ['Digit1', '&', '1'],
  ['Minus', 'ß', 'ß'],
  ['Comma', undefined, ','],
  ['ArrowLeft', undefined, '←'],
  ['Space', undefined, 'controls.keys.Space'],
])('%s, typing %s, is labelled %s', (code, typed, label) => {
  expect(keyLabel(code, typed, (key) => key)).toBe(label);
});

test('the layout comes from the browser, and from plain key presses', async () => {
  const layout = Promise.resolve([['KeyW', 'z']]);
  const navigator = { keyboard: { getLayoutMap: () => layout } };
  const page = Object.assign(new EventTarget(), { navigator });
  const learnt = {};
  watchKeyboardLayout(page, (code, typed) => (learnt[code] = typed));
  for (const press of [
    { code: 'KeyA', key: 'q' },
    { code: 'KeyM', key: '?', shiftKey: true },
    { code: 'BracketLeft', key: 'Dead' },
  ]) {
    page.dispatchEvent(Object.assign(new Event('keydown'), press));
  }
  await layout;
  expect(learnt).toEqual({ KeyW: 'z', KeyA: 'q' });
});
