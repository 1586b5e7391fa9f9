import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { filesUnder } from '../setup/files.js';
import { scratchFolders, writeFiles } from '../testing/scratch-folder.ts';
import { build } from './build.js';

jest.spyOn(console, 'error').mockImplementation(() => {});
const scratch = scratchFolders();
const project = () =>
  scratch({
    'package.json': '{"name": "sample", "version": "1.2.3", "type": "module"}',
    'package-lock.json': '{}',
    'shared/word.ts': "export const word: string = 'hello';",
    'server/src/say.ts': "import { word } from '#shared/word'; console.log(word);",
    'server/src/cli/arcadehub.ts': "#!/usr/bin/env node\nimport '../say.ts';",
    'server/src/say.test.ts': '',
    'server/src/testing/helper.ts': '',
    'games/one/funday-plugin.json': '{}',
    'games/one/client/draw.ts': '',
    'games/one/rules/records/v1-1.json': '{}',
  });
const buildServer = (root) => build(root, { only: 'server' });

test('the built server runs, and holds no tests and no client', async () => {
  const root = project();
  await buildServer(root);
  const command = join(root, 'dist/server/src/cli/arcadehub.js');
  expect(execFileSync(process.execPath, [command], { encoding: 'utf8' })).toBe('hello\n');
  expect(filesUnder(root, 'dist')).toEqual([
    'dist/games/one/funday-plugin.json',
    'dist/package.json',
    'dist/server/src/cli/arcadehub.js',
    'dist/server/src/say.js',
    'dist/shared/word.js',
  ]);
});

test('it builds again only when a source has changed, and once for two callers', async () => {
  const root = project();
  await buildServer(root);
  writeFiles(root, { 'server/src/say.test.ts': '// changed' });
  expect(await buildServer(root)).toEqual([]);
  writeFiles(root, { 'shared/word.ts': "export const word = 'changed';" });
  expect((await Promise.all([buildServer(root), buildServer(root)])).flat()).toEqual(['server']);
});

test('a failed build is not taken for a finished one', async () => {
  const root = project();
  writeFiles(root, { 'shared/word.ts': 'export const = ;' });
  await expect(buildServer(root)).rejects.toBeDefined();
  await expect(buildServer(root)).rejects.toBeDefined();
});

test("a dead process's lock is taken over", async () => {
  const root = project();
  mkdirSync(join(root, 'dist/.lock'), { recursive: true });
  utimesSync(join(root, 'dist/.lock'), 1000, 1000);
  expect(await buildServer(root)).toEqual(['server']);
  expect(existsSync(join(root, 'dist/.lock'))).toBe(false);
});

test('it will not build over the sources', async () => {
  const root = project();
  await expect(build(root, { out: root })).rejects.toThrow('not an earlier build');
  expect(existsSync(join(root, 'shared/word.ts'))).toBe(true);
});
