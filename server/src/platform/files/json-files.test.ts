import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolders } from '../../../../tools/testing/scratch-folder.ts';
import { jsonFilesIn } from './json-files.ts';

const scratch = scratchFolders();

test('whole files are read in order, and what a killed process left half written is removed', async () => {
  const kept = { 'a.json': '1', 'b.json': '2', 'c.json.refused': '', 'd.json.0a.part': '' };
  const folder = scratch({ ...kept, 'e.json.0b.part': '{' });
  for (const name of ['c.json.refused', 'e.json.0b.part']) utimesSync(join(folder, name), 0, 0);
  const texts = [];
  for await (const [, text] of jsonFilesIn(folder)) texts.push(text);
  expect(texts).toEqual(['1', '2']);
  expect(readdirSync(folder).sort()).toEqual(Object.keys(kept));
});
