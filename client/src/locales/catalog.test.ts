import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ERRORS, refusal } from '#shared/protocol/errors';
import { CLIENT_ERRORS } from '../net/failure.ts';
import { createCatalog, loadBundles } from './catalog.ts';

const errors = JSON.parse(readFileSync(new URL('en/errors.json', import.meta.url), 'utf8'));
const files = {
  platform: {
    './en/errors.json': errors,
    './en/menu.json': {
      play: 'Play',
      hello: 'Hello, {{name}}',
      n_one: 'one',
      n_other: '{{count}}',
    },
    './es/menu.json': { play: 'Jugar' },
  },
  games: { '../../games/maze/client/src/lib/locales/en.json': { actions: { up: 'Up' } } },
};
const english = createCatalog('en', files);

test('a key starts with the name of its bundle, or is local to its game', () => {
  expect(english.t('menu.play')).toBe('Play');
  expect(english.tGame('maze')('actions.up')).toBe('Up');
});

test('what a language lacks comes from English', () => {
  const { t } = createCatalog('es', files);
  expect([t('menu.play'), t('menu.hello', { name: 'Ada' })]).toEqual(['Jugar', 'Hello, Ada']);
});

test('numbers are written as the language writes them', () => {
  const { t } = createCatalog('es', files);
  const written = [0.25, 1200, 65536].map((name) => t('menu.hello', { name }));
  expect(written).toEqual(['Hello, 0,25', 'Hello, 1200', 'Hello, 65.536']);
});

test('only the bundles of the chosen language are fetched', async () => {
  const game = 'games/maze/client/src/lib/locales/es.json';
  const loaders = {
    './fr/menu.json': () => Promise.reject(new Error('fetched')),
    './es/menu.json': () => Promise.resolve({}),
    [game]: () => Promise.resolve({}),
  };
  expect(Object.keys(await loadBundles('es', loaders))).toEqual(['./es/menu.json', game]);
});

test('a count picks the plural', () => {
  expect([1, 3].map((count) => english.t('menu.n', { count }))).toEqual(['one', '3']);
});

test.each(['<b>&', '$t(menu.play)', '{{name}}', '$&'])('the name %s stays as typed', (name) => {
  expect(english.t('menu.hello', { name })).toBe(`Hello, ${name}`);
});

test('a bundle in the wrong place is named', () => {
  expect(() => createCatalog('en', { platform: {}, games: { 'x.json': {} } })).toThrow('x.json');
});

test('every refusal has its text, and no text is left over', () => {
  expect(Object.keys(errors).sort()).toEqual([...Object.keys(ERRORS), ...CLIENT_ERRORS].sort());
});

test("a refusal's text has only the blanks that the server fills", () => {
  for (const [code, [, message]] of Object.entries(ERRORS)) {
    for (const blank of errors[code]?.match(/\{\{\w+\}\}/g) ?? []) expect(message).toContain(blank);
  }
  expect(english.tRefusal({ ...refusal('name_length', { min: 2, max: 32 }), message: '' })).toBe(
    'A name has 2 to 32 characters.',
  );
});

test("an unknown refusal is shown in the server's words", () => {
  expect(english.tRefusal({ code: 'from_the_future', message: 'No.' })).toBe('No.');
});

test("a game's folder of bundles is merged, and words the game's own refusals", () => {
  const folder = 'games/maze/client/src/lib/locales/en';
  const games = {
    [`${folder}/game.json`]: { title: 'Maze', badges: { quick: 'Quick', lost: 'Lost' } },
    [`${folder}/walls.json`]: { refusals: { wall_one: 'A wall', wall_other: '{{count}} walls' } },
  };
  const catalog = createCatalog('en', { ...files, games });
  const wall = { code: 'wall', message: 'wall', details: { count: 2 } };
  expect(catalog.tGame('maze')('title')).toBe('Maze');
  expect(catalog.keysOfGame('maze', 'badges')).toEqual(['quick', 'lost']);
  expect([catalog.tRefusal(wall, 'maze'), catalog.tRefusal(wall)]).toEqual(['2 walls', '2 walls']);
  expect(catalog.tRefusal(refusal('not_found'), 'maze')).toBe(errors.not_found);
});
