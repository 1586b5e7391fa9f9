import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { diceRace, raceRules as rules } from '../kit/testing/dice-race.ts';
import { gameOfReplay, parseReplay } from './parse-replay.ts';
import { MAX_REPLAY_BYTES, readReplayFile } from './read-file.ts';
import { testReplay } from './test-replay.ts';
import { finish, verifyReplay } from './verify-replay.ts';

const replay = testReplay(diceRace);
const json = JSON.stringify(replay);
const pretty = JSON.stringify(replay, null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');

async function open(file) {
  const data = await readReplayFile(new Uint8Array(Buffer.from(file)));
  gameOfReplay(data);
  const parsed = finish(parseReplay(data, { rules, metadata: { maxPlayers: 4 } }));
  finish(verifyReplay(parsed, rules));
  return parsed;
}

function edited(edit) {
  const copy = JSON.parse(json);
  edit(copy);
  return JSON.stringify(copy);
}

test.each([
  ['as saved', json],
  ['with a byte order mark', `\uFEFF${json}`],
  ['indented, with CRLF', `${pretty.replaceAll('\n', '\r\n')}\r\n`],
  ['in UTF-16', utf16(`\uFEFF${pretty}`)],
  ['in big-endian UTF-16', utf16(`\uFEFF${json}`).swap16()],
  ['with a time in another zone', json.replace('T10:00:00.000Z', ' 15:30:00+05:30')],
  ['with its keys reordered', JSON.stringify(Object.fromEntries(Object.entries(replay).reverse()))],
  ['compressed', gzipSync(utf16(`\uFEFF${pretty}`))],
])('a replay %s is the same replay', async (_, file) => {
  expect(await open(file)).toEqual(replay);
});

test('a name with its accent written apart is no edit', async () => {
  expect((await open(json.normalize('NFD'))).checksum).toBe(replay.checksum);
});

test('a replay cut at any byte is called cut off', async () => {
  const bytes = Buffer.from(json);
  const codes = new Set();
  for (let end = 1; end < bytes.length; end++) {
    codes.add(await open(bytes.subarray(0, end)).catch(({ code }) => code));
  }
  expect([...codes]).toEqual(['cut_off']);
});

test.each([
  ['empty', 'only spaces', ' \r\n'],
  ['foreign', 'a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff])],
  ['foreign', 'a page', '<!doctype html>'],
  ['foreign', 'other JSON', '{"game":"chess","moves":[]}'],
  ['foreign', 'other broken JSON', '{"name": "x'],
  ['foreign', 'endless nesting', `{"game":${'['.repeat(100_000)}`],
  ['bad_gzip', 'half an archive', gzipSync(json).subarray(0, 200)],
  ['bad_json', 'a lost quote', json.replace('"seed"', '"seed')],
  ['bad_json', 'a note above it', `// The final\n${json}`],
  ['bad_json', 'two replays', json + json],
  ['too_new', 'newer rules', edited((r) => Object.assign(r, { version: 2, commands: 'new' }))],
  ['wrong_seed', 'another seed', edited((r) => (r.seed = '0'.repeat(64)))],
  ['reordered_command', 'reversed commands', edited((r) => r.commands.reverse())],
  ['refused_command', 'a doubled command', edited((r) => r.commands.unshift(r.commands[0]))],
  ['refused_command', 'a junk input', edited((r) => (r.commands[0].input = 'win'))],
  ['wrong_result', 'a raised score', edited((r) => r.result.players[0].score++)],
  ['wrong_result', 'a missing player', edited((r) => r.result.players.pop())],
  ['wrong_result', 'a missing last move', edited((r) => r.commands.pop())],
  ['wrong_result', 'added ticks', edited((r) => (r.ticks += 5))],
  ['wrong_checksum', 'a name saved again as ANSI', Buffer.from(json, 'latin1')],
  ['wrong_checksum', 'another name', json.replace('Ada', 'Eve')],
  ['wrong_checksum', 'another time limit', edited((r) => r.config.timeLimit++)],
])('%s: %s', async (code, _, file) => {
  await expect(open(file)).rejects.toMatchObject({ code });
});

test.each([
  ['ticks', (r) => (r.ticks = 1e15)],
  ['config.seats', (r) => (r.config.seats = 1e9)],
  ['config.timeLimit', (r) => (r.config.timeLimit = 1e9)],
  ['config', (r) => (r.config.settings = { goal: 'far' })],
  ['commands[0]', (r) => (r.commands = Array(100_000).fill(0))],
  ['commands[1].seat', (r) => (r.commands[1].seat = -1)],
  ['result', (r) => (r.result.players = Array(100_000).fill(0))],
  ['game', (r) => (r.game = '\x1b[2J')],
  ['result.endedAt', (r) => (r.result.endedAt = '2026-01-02T10:00:20')],
  ['checksum', (r) => delete r.checksum],
])('an impossible %s is named', async (field, edit) => {
  await expect(open(edited(edit))).rejects.toThrow(`"${field}" is missing or impossible`);
});

test.each([
  ['bytes', () => Buffer.alloc(MAX_REPLAY_BYTES + 1)],
  ['bytes once unpacked', () => gzipSync(Buffer.alloc(MAX_REPLAY_BYTES + 1))],
  ['values', () => `{"commands":[${'{},'.repeat(2_000_000)}{}]}`],
])('a file of too many %s is refused before it is parsed', async (_, make) => {
  await expect(open(make())).rejects.toMatchObject({ code: 'too_large' });
});
