import { expect, test } from '@jest/globals';
import {
  defaultSettings,
  nearestLanguage,
  parseSaved,
  preferenceOf,
  readSettings,
} from './setting-values.ts';
import { browserStorage } from './settings-storage.ts';

const defaults = defaultSettings({ language: 'es', reducedMotion: true });
const chosen = {
  musicVolume: 0,
  effectsVolume: 0.5,
  quality: 'low',
  keyBindings: { pong: { up: ['KeyI'] } },
  preferences: { blocks: { delay: 80 } },
  language: 'en',
  highContrast: true,
  fontSize: 36,
  reducedMotion: false,
  telemetry: true,
};

test.each([undefined, '', '{', 'null', '[1]', '7'])('%j gives the defaults', (text) => {
  expect(readSettings(parseSaved(text), defaults)).toEqual(defaults);
});

test.each(Object.keys(chosen))('a damaged %s falls back alone', (key) => {
  for (const damage of [null, -1, 37, 'no such', []]) {
    expect(readSettings({ ...chosen, [key]: damage }, defaults)).toEqual({
      ...chosen,
      [key]: defaults[key],
    });
  }
});

test('a damaged binding leaves the others', () => {
  const keyBindings = { pong: { up: ['KeyI'], down: [4] } };
  expect(readSettings({ keyBindings }, defaults).keyBindings).toEqual(chosen.keyBindings);
});

test.each([
  [['fr', 'es-MX', 'en'], 'es'],
  [['en-GB', 'es'], 'en'],
  [['fr'], 'en'],
])('a browser that asks for %j gets %s', (wishes, code) => {
  expect(nearestLanguage(wishes, [{ code: 'en' }, { code: 'es' }])).toBe(code);
});

test.each([
  [80, 80],
  [undefined, 170],
  [301, 170],
  ['80', 170],
])('a preference saved as %j is %d', (delay, expected) => {
  const values = readSettings({ preferences: { blocks: { delay } } }, defaults);
  const preference = { id: 'delay', min: 50, max: 300, step: 10, normal: 170 };
  expect(preferenceOf(values, 'blocks', preference)).toBe(expected);
  expect(preferenceOf(values, 'pong', preference)).toBe(170);
});

test('blocked storage reads as empty', () => {
  const storage = browserStorage(() => {
    throw new Error('blocked');
  });
  storage.write('{}');
  expect(storage.read()).toBeUndefined();
});
