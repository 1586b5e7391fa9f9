import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { readEnvFile } from './env-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'arcadehub-'));
const path = join(folder, '.env');
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(path, content);
  return readEnvFile(path);
}

const TEXT = 'PORT=80\nDB_PASS=señal\n';

test.each([
  ['a byte order mark', `\ufeff${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['export, spaces and lower case', '  export PORT = 80 \n\n\tdb_pass=\tseñal'],
  ['comments', '# one\nPORT=80 # two\n  # PORT=1\nDB_PASS="señal" # "three"'],
  ['quotes', 'PORT=\'80\'\nDB_PASS="señal"'],
  ['a name set twice', `PORT=1\n${TEXT}`],
])('a file with %s is read', (_, content) => {
  expect(read(content)).toEqual({ PORT: '80', DB_PASS: 'señal' });
});

test.each([
  ['a#b=c', 'a#b=c'],
  ['"a # b"', 'a # b'],
  ["it's", "it's"],
  [String.raw`C:\new\data`, String.raw`C:\new\data`],
  [String.raw`'C:\new'`, String.raw`C:\new`],
  ['#a', '#a'],
  [' a b#c  # d', 'a b#c'],
  [' # nothing', ''],
])('the value %s is %j', (written, value) => {
  expect(read(`A=${written}`)).toEqual({ A: value });
});

test.each([
  ['PORT 80', 'write NAME=value, or start the line with # to skip it.'],
  ...['"secret', '"sec"ret', '“x”', String.raw`"C:\new"`, String.raw`"a\"b"`, 'a`b#c'].map(
    (value) => [`DB_PASS=${value}`, 'put the value of DB_PASS in single quotes.'],
  ),
])('the line %s is refused by its number', (line, problem) => {
  expect(() => read(`# settings\r\n${line}\r\n`)).toThrow(new Error(`${path}, line 2: ${problem}`));
});

test.each(['latin1', 'utf16le'])('%s with no mark is refused, not misread', (encoding) => {
  expect(() => read(Buffer.from(TEXT, encoding))).toThrow('Save it as UTF-8');
});

test('no file sets nothing, and one that cannot be read is named', () => {
  expect(readEnvFile(join(folder, 'none'))).toEqual({});
  expect(() => readEnvFile(folder)).toThrow(`${folder} cannot be read`);
});

function arcadehub(...args) {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  const command = ['--import', tsx, resolve('server/src/cli/arcadehub.ts'), ...args];
  const env = { HOST: '127.0.0.1', PORT: '0' };
  return spawnSync(process.execPath, command, {
    cwd: folder,
    env,
    encoding: 'utf8',
    timeout: 50_000,
  });
}

test('a bad setting stops the command with one line', () => {
  writeFileSync(path, Buffer.from('\ufeffCHAT=loud\r\n', 'utf16le'));
  expect(arcadehub()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'CHAT must be one of on, emotes, off, not "loud".\n',
  });
});

test('the help and .env.example name the same settings', () => {
  const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
  const listed = namesIn(arcadehub('--help').stdout, /^ {2}([A-Z_]+) /gm);
  expect(listed).toContain('PORT');
  expect(namesIn(readFileSync('.env.example', 'utf8'), /^# ([A-Z_]+)=/gm)).toEqual(listed);
});
