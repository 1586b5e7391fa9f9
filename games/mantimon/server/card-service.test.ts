import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test } from '@jest/globals';
import { load } from '#server/cli/move-data';
import { databaseOptionsOf, openDatabase } from '#server/platform/database/database';
import { changeLibrary } from '#server/records/games/game-content';
import { parseSettings } from '#server/platform/settings/settings';
import { playTwo, resultAt } from '#server/testing/scenes';
import { startTestServer } from '#server/testing/test-server';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { faultsInSet } from './card-set.ts';
import { SUBJECTS } from '#server/main';

const root = mkdtempSync(join(tmpdir(), 'arcadehub-cards-'));
let env;
let server;
beforeEach(() => {
  env = { DATA_DIR: mkdtempSync(join(root, 'data-')) };
});
afterEach(() => server?.stop());
afterAll(() => rmSync(root, { recursive: true }));

const { budmant, thornmant, whetstone } = SHIPPED_CARDS;
const NEWT = { ...budmant, id: 'newt', name: 'Tritón' };
const attack = (effect) => [{ name: 'Nip', cost: [], damage: 10, effects: [effect] }];

function loadBytes(bytes, game = 'mantimon') {
  const path = join(root, 'cards.json');
  writeFileSync(path, bytes);
  return load(databaseOptionsOf(parseSettings(env), SUBJECTS), game, path);
}
const loadCards = (...cards) => loadBytes(JSON.stringify({ cards }));

async function restart() {
  await server?.stop();
  server = await startTestServer({ env });
}
const servedCards = async (name) =>
  (await (await server.signIn(name)).post('/api/games/mantimon/rpc/cards')).body.cards;

test('the shipped set is sound', () => {
  expect(faultsInSet(SHIPPED_CARDS)).toEqual([]);
});

test('loaded cards reach new matches and outlast a restart, and change no running match or replay', async () => {
  await restart();
  const earlier = await playTwo(server, { game: 'mantimon' });
  const stronger = { ...budmant, hp: 490 };
  expect(await loadCards(NEWT, stronger)).toBe('Cards added: 1. Cards replaced: 1.');
  const expected = { ...SHIPPED_CARDS, newt: NEWT, budmant: stronger };
  const later = await playTwo(server, { game: 'mantimon' });
  expect((await later.boSocket.next('content')).content).toEqual(expected);

  const back = await earlier.ada.enter('/api/me/rejoin');
  expect((await back.next('content')).content).toEqual(SHIPPED_CARDS);
  back.send('resign');
  const { id } = await resultAt(back);
  await restart();
  expect((await server.get(`/api/matches/${id}/replay`)).body.config.content).toEqual(
    SHIPPED_CARDS,
  );
  expect(await servedCards('Reader')).toEqual(expected);
});

test.each([
  ['"Tritón", hp:', { ...NEWT, hp: 'lots' }],
  ['"newt", name:', { ...NEWT, name: undefined }],
  ['"card 2", the card:', 7],
  ['name: it holds a control character', { ...NEWT, name: 'Ne\u200Dwt' }],
  ['"Tritón", the card: Unrecognized key: "weaknes"', { ...NEWT, weaknes: 'tide' }],
  [
    '"Tritón", attacks[0].effects[0].handler: there is no effect handler',
    { ...NEWT, attacks: attack({ handler: 'win_now' }) },
  ],
  ['"Tritón", evolvesFrom: there is no card egg', { ...NEWT, stage: 'stage1', evolvesFrom: 'egg' }],
  ['budmant is not a stage1 creature', { ...NEWT, stage: 'stage2', evolvesFrom: 'budmant' }],
  ['"BUDMANT", name: the cards newt and budmant', { ...NEWT, name: 'BUDMANT' }],
  ['"Tritón", id: sound is in the file twice', { ...NEWT, id: 'sound' }],
  ['"Tritón", id: that id is reserved', { ...NEWT, id: 'constructor' }],
  ['"Sap", id:', { type: 'energy', id: 'sap', name: 'Sap', energyType: 'leaf' }],
  ['"Tritón", type: whetstone has to stay trainer', { ...NEWT, id: whetstone.id }],
  ['stage: thornmant has to stay stage1', { ...thornmant, stage: 'basic', evolvesFrom: undefined }],
])('a file is refused whole: %s', async (words, card) => {
  const sound = { ...budmant, id: 'sound', name: 'Sound' };
  await expect(loadCards(sound, card)).rejects.toThrow(words);
  expect(await loadCards(sound)).toBe('Cards added: 1. Cards replaced: 0.');
});

test('a file is read in UTF-8 or UTF-16, as a list or as one card', async () => {
  const text = JSON.stringify([NEWT], null, 2).replaceAll('\n', '\r\n');
  await restart();
  const forms = [
    `\uFEFF${text}`,
    Buffer.from(`\uFEFF${text}`, 'utf16le'),

    text.normalize('NFD'),
    JSON.stringify(NEWT),
  ];
  for (const bytes of forms) {
    await loadBytes(bytes);
    expect((await servedCards()).newt).toEqual(NEWT);
  }
  await expect(loadBytes(Buffer.from(text, 'latin1'))).rejects.toThrow('Save it as UTF-8');
});

test('a name may hold joined emoji, and joiners that shape a word', async () => {
  const names = ['Newt 👩\u200D🚀', 'می\u200Cرود', '🐉'.repeat(28)];
  const cards = names.map((name, index) => ({ ...NEWT, id: `newt-${index}`, name }));
  expect(await loadCards(...cards)).toBe('Cards added: 3. Cards replaced: 0.');
});

test('what is no card file is named', async () => {
  await expect(loadBytes('')).rejects.toThrow('empty');
  await expect(loadBytes('{"cards": []}')).rejects.toThrow('holds no cards');
  await expect(loadBytes('[\n{"id": "a",\n}]')).rejects.toThrow('not valid JSON at line 3');
  await expect(loadBytes(Buffer.alloc(5 * 1024 * 1024))).rejects.toThrow('larger than 4 MB');
  await expect(loadBytes('[]', 'pong')).rejects.toThrow('Pong has no content to load');
  await expect(loadBytes('[]', 'maze')).rejects.toThrow('no game called maze');
});

test('a stored card that no longer fits stops the start by name, and can be mended', async () => {
  const database = await openDatabase({ subjects: SUBJECTS, dataDir: env.DATA_DIR });
  await changeLibrary(database, 'mantimon', (shared) =>
    shared.put([{ key: 'cards/added', value: [{ ...NEWT, name: budmant.name }] }]),
  );
  await database.close();
  await expect(restart()).rejects.toThrow('the cards newt and budmant');
  await loadCards(NEWT);
  await restart();
  expect((await servedCards()).newt).toEqual(NEWT);
});
