import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../setup/files.js';
import { scratchFolders, writeFiles } from '../testing/scratch-folder.ts';
import { checkLayout } from './check-layout.ts';
import { TEMPLATE } from './find-games.ts';
import { copyTemplate, idProblem } from './new-game.ts';

const scratch = scratchFolders();

test.each([
  ['Moon Golf', 'cannot be an id'],
  ['../golf', 'cannot be an id'],
  ['', 'cannot be an id'],
  ['a'.repeat(33), 'cannot be an id'],
  ['lobby', 'reserved'],
  ['pong', 'exists already'],
])('the id %j is refused', (id, reason) => {
  expect(idProblem(ROOT, id)).toContain(reason);
});

test.each([
  ['funday-plugin.json', '{', 'Make it valid JSON'],
  ['funday-plugin.json', '{}', 'Compare it with'],
  ['README.md', '', 'missing or empty'],
])('a new game is well laid out until its %s holds %j', (file, text, fix) => {
  const root = scratch();
  cpSync(join(ROOT, TEMPLATE), join(root, TEMPLATE), { recursive: true });
  copyTemplate(root, 'moon-golf');
  expect(checkLayout(root, 'moon-golf')).toEqual([]);
  writeFiles(root, { [`games/moon-golf/${file}`]: text });
  expect(checkLayout(root, 'moon-golf')).toEqual([
    expect.stringMatching(`^games/moon-golf/${file}: .*${fix}`),
  ]);
});
