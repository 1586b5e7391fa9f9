import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolders, writeFiles } from '../testing/scratch-folder.ts';
import { checkLayout } from './check-layout.ts';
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
  expect(idProblem(scratch(), id)).toContain(reason);
});

test.each([
  ['funday-plugin.json', '{', 'Make it valid JSON'],
  ['funday-plugin.json', '{}', 'Compare it with'],
  ['README.md', '', 'missing or empty'],
  ['server/rpc-genie.ts', '// Later.\nexport {};\n', 'missing or empty'],
  ['client/src/state/game-mode.svelte.ts', '\n', 'missing or empty'],
])('a new game is well laid out until its %s holds %j', (file, text, fix) => {
  const root = scratch();
  copyTemplate(root, 'moon-golf', false, {});
  expect(checkLayout(join(root, 'moon-golf'))).toEqual([]);
  writeFiles(root, { [`moon-golf/${file}`]: text });
  expect(checkLayout(join(root, 'moon-golf'))).toEqual([
    expect.stringMatching(`^${file}: .*${fix}`),
  ]);
});
