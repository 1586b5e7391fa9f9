import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { DEFAULT_LANGUAGE, languageOf } from './catalog.ts';
import { codeOfLanguageFile, codeProblem, LANGUAGE_FOLDER, packLanguage } from './language-file.ts';

type Texts = Record<string, string>;

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));
const PLURAL = /_(zero|one|two|few|many|other)$/;
/** Every count that the product shows is below this. */
const COUNTS = Array.from({ length: 1000 }, (_, count) => count);

const read = (path) => readFileSync(ROOT + path, 'utf8');
const files = ['client', 'games'].flatMap((folder) =>
  readdirSync(ROOT + folder, { recursive: true, encoding: 'utf8' }).map(
    (path) => `${folder}/${path.replaceAll('\\', '/')}`,
  ),
);
const bundles = files.filter((path) => /\/locales\/.*\.json$/.test(path));
const gameOf = (path) => /^games\/([^/]+)/.exec(path)?.[1];

function flatten(value, key): [string, string][] {
  if (typeof value === 'string') return [[key, value]];
  return Object.entries(value).flatMap(([name, inner]) => flatten(inner, `${key}.${name}`));
}

function textsOf(language): Texts {
  const areaOf = (path) => (gameOf(path) ? `game:${gameOf(path)}` : /([^/]+)\.json/.exec(path)[1]);
  return Object.fromEntries(
    bundles
      .filter((path) => languageOf(path) === language)
      .flatMap((path) => flatten(JSON.parse(read(path)), areaOf(path))),
  );
}

function faultsOf(language: string, texts: Texts, model: Texts): string[] {
  const rules = new Intl.PluralRules(language);
  const forms = new Set(['other', ...COUNTS.map((count) => rules.select(count))]);
  const wanted = new Map(
    Object.keys(model).flatMap((key) =>
      PLURAL.test(key)
        ? [...forms].map((form) => [key.replace(PLURAL, `_${form}`), key] as const)
        : [[key, key] as const],
    ),
  );
  // A plural form may spell its count out.
  const blanks = (key, text) =>
    [...new Set(text.match(/\{\{.*?\}\}/g))]
      .filter((blank) => blank !== '{{count}}' || !PLURAL.test(key) || key.endsWith('_other'))
      .sort()
      .join();
  const stray = Object.keys(texts).filter((key) => !wanted.has(key));
  return [
    ...[...wanted.keys()].flatMap((key) => {
      if (!texts[key]?.trim()) return [`lacks ${key}`];
      const original = model[key] ?? model[key.replace(PLURAL, '_other')];
      return blanks(key, texts[key]) === blanks(key, original) ? [] : [`blanks of ${key}`];
    }),
    ...stray.map((key) => `stray ${key}`),
  ];
}

const english = textsOf(DEFAULT_LANGUAGE);
const languages = [...new Set(bundles.map(languageOf))];

test('English and Spanish are found', () => {
  expect(languages).toEqual(expect.arrayContaining(['en', 'es']));
});

test.each(languages)('%s has every key, plural form and blank, and no others', (language) => {
  expect(faultsOf(language, textsOf(language), english)).toEqual([]);
});

/** A file may leave out whole games. */
function faultsInFile(path: string, { games = {}, ...platform }): string[] {
  const code = codeOfLanguageFile(path);
  if (codeProblem(code)) return [`${path}: ${codeProblem(code)}`];
  const texts = Object.fromEntries([
    ...Object.entries(platform).flatMap(([area, bundle]) => flatten(bundle, area)),
    ...Object.entries(games).flatMap(([id, bundle]) => flatten(bundle, `game:${id}`)),
  ]);
  const wanted = Object.entries(english).filter(([key]) => {
    const game = /^game:([^.]+)/.exec(key)?.[1];
    return game ? game in games : key !== 'language.name';
  });
  return faultsOf(code, texts, Object.fromEntries(wanted)).map((fault) => `${path}: ${fault}`);
}

/** The fixture: all our Spanish as one file, packed as `npm run language:new` packs English. */
const spanishFile = () =>
  packLanguage(
    Object.fromEntries(
      bundles
        .filter((path) => languageOf(path) === 'es' && !path.endsWith('/language.json'))
        .map((path) => [path, JSON.parse(read(path))]),
    ),
  );

test('each language in a file of its own is whole', () => {
  const added = files
    .filter((path) => path.startsWith(`${LANGUAGE_FOLDER}/`))
    .map((path) => [path, JSON.parse(read(path))]);
  const all = [['es-MX.json', spanishFile()], ...added];
  expect(all.flatMap(([path, file]) => faultsInFile(path, file))).toEqual([]);
});

test.each([
  ['es-MX', (file) => delete file.games.snake, undefined],
  ['es-MX', (file) => delete file.menu.play, 'lacks menu.play'],
  ['es-MX', (file) => delete file.games.snake.title, 'lacks game:snake.title'],
  ['es-MX', (file) => (file.menu.signedIn = 'Hola'), 'blanks of menu.signedIn'],
  ['es-MX', (file) => (file.menu.dance = 'Bailar'), 'stray menu.dance'],
  ['ES-mx', () => undefined, 'Write "ES-mx" as "es-MX".'],
])('an edited file %s is judged right (%#)', (code, edit, fault) => {
  const file = spanishFile();
  edit(file);
  expect(faultsInFile(`${code}.json`, file)).toEqual(fault ? [`${code}.json: ${fault}`] : []);
});

const model = { hi: 'Hi {{name}}', n_one: 'One', n_other: '{{count}}' };
test.each([
  ['es', { hi: undefined }, 'lacks hi'],
  ['es', { hi: ' ' }, 'lacks hi'],
  ['es', { n_one: undefined }, 'lacks n_one'],
  ['ro', {}, 'lacks n_few'],
  ['es', { hi: 'Hola' }, 'blanks of hi'],
  ['es', { hi: '{{name}} {{nombre}}' }, 'blanks of hi'],
  ['es', { n_other: 'Varios' }, 'blanks of n_other'],
  ['es', { bye: 'Adiós' }, 'stray bye'],
])('in %s, %j is caught: %s', (language, changes, fault) => {
  expect(faultsOf(language, { ...model, ...changes }, model)).toEqual([fault]);
});

test('every key that the source spells out has a text', () => {
  const used = files
    .filter((path) => /\.(ts|svelte)$/.test(path) && !/\.(test|spec)\.ts$/.test(path))
    .flatMap((path) =>
      [...read(path).matchAll(/\bt\(\s*(?:[^'`(),]+\?\s*'([\w.-]+)'\s*:\s*)?'([\w.-]+)'/g)]
        .flatMap(([, ...keys]) => keys.filter(Boolean))
        .map((key) => (gameOf(path) ? `game:${gameOf(path)}.${key}` : key)),
    );
  expect(used).toContain('menu.play');
  expect(used.filter((key) => !(key in english || `${key}_other` in english))).toEqual([]);
});
