import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { ROOT } from '../setup/files.js';
import { scratchFolders } from '../testing/scratch-folder.ts';
import { findGameNames } from './game-names.ts';

const scratch = scratchFolders();
const fromRoot = (file) => readFileSync(join(ROOT, file), 'utf8');

/** Runs one of the checkout's tools, with its real configuration, on made-up files. */
function runTool(tool, args, files) {
  const cwd = scratch({ 'package.json': fromRoot('package.json'), ...files });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  const command = [join(ROOT, 'node_modules', tool), ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

describe('imports', () => {
  const TARGETS = [
    'shared/target.ts',
    'server/src/target.ts',
    'server/src/testing/target.ts',
    'client/src/target.ts',
    'server/src/play/rooms/target.ts',
    'server/src/people/players/target.ts',
    'games/one/rules/target.ts',
    'games/one/client/target.ts',
    'games/two/rules/target.ts',
  ];
  const CASES = [
    ['shared/a.ts', '#server/target', 'shared-stands-alone'],
    ['shared/bridge/a.ts', 'svelte', 'bridge-borrows-only-types'],
    ['shared/bridge/b.ts', '#client/target', 'bridge-stands-alone'],
    ['shared/b.ts', 'node:fs', 'shared-stands-alone'],
    ['games/one/server/a.ts', '#server/target', 'game-keeps-to-its-folder'],
    ['games/one/server/b.ts', '../../two/rules/target.ts', 'game-keeps-to-its-folder'],
    ['games/one/server/c.ts', '../client/target.ts', 'game-server-draws-nothing'],
    ['games/one/rules/a.ts', 'node:crypto', 'rules-are-portable'],
    ['games/one/server/bot/a.ts', 'express', 'bots-are-portable'],
    ['games/one/client/a.svelte', '@colyseus/sdk', 'game-client-knows-no-network'],
    ['server/src/a.ts', '#client/target', 'server-imports-no-client'],
    ['server/src/b.ts', '../../games/one/rules/target.ts', 'platform-imports-no-game'],
    ['server/src/c.ts', './testing/target.ts', 'source-imports-no-test'],
    ['server/src/d.ts', 'fast-check', 'server-needs-no-dev-package'],
    ['server/src/e.ts', './nowhere.ts', 'unresolvable'],
    ['server/src/f.ts', './f.ts', 'no-cycles'],
    ['client/src/a.ts', '#server/target', 'client-imports-no-server'],
    // A circle between two folders, through files that form none.
    ['server/src/people/players/a.ts', '../../play/rooms/target.ts', 'server-imports-downwards'],
    ['server/src/play/journal/a.ts', '../rooms/target.ts', 'server-imports-downwards'],
    ['server/src/play/unlisted/a.ts', '../rooms/target.ts', 'server-folder-has-a-layer'],
  ];
  const ALLOWED = [
    ['server/src/play/rooms/fine.ts', '../../people/players/target.ts'],
    ['games/one/rules/fine.ts', '#shared/target'],
    ['games/one/client/fine.ts', '../rules/target.ts'],
    ['server/src/fine.test.ts', '../../games/one/rules/target.ts'],
  ];
  let violations;
  const brokenBy = (file) =>
    violations.filter(({ from }) => from === file).map(({ rule }) => rule.name);

  beforeAll(() => {
    const sources = [...CASES, ...ALLOWED].map(([file, from]) => {
      const code = file.includes('/journal/')
        ? `import type { A } from '${from}';`
        : `import '${from}';`;
      return [file, file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code];
    });
    const config = join(ROOT, '.dependency-cruiser.js');
    ({ violations } = runTool(
      'dependency-cruiser/bin/dependency-cruise.mjs',
      ['-c', config, '-T', 'json', 'shared', 'games', 'server', 'client'],
      {
        ...Object.fromEntries([...TARGETS.map((file) => [file, 'export {};']), ...sources]),
        'tsconfig.json': '{}',
      },
    ).summary);
  });

  test.each(CASES)('%s may not import %s', (file, _from, rule) => {
    expect(brokenBy(file)).toContain(rule);
  });

  test.each(ALLOWED)('%s may import %s', (file) => {
    expect(brokenBy(file)).toEqual([]);
  });
});

describe('determinism', () => {
  const FORBIDDEN = [
    'Date.now()',
    'performance.now()',
    'setTimeout(() => 1)',
    'Math.random()',
    'Math.sin(1)',
    'Math.hypot(3, 4)',
    '2 ** 0.5',
    "fetch('/')",
    "import('./other.ts')",
    "'a'.localeCompare('b')",
  ];
  const PURE = ['games/one/rules/a.ts', 'games/one/server/bot/a.ts', 'shared/kit/a.ts'];
  const lines = [...FORBIDDEN, 'Math.floor(Math.sqrt(2))'];
  let results;
  const refusedIn = (file) =>
    results
      .find(({ filePath }) => filePath.endsWith(join(file)))
      .messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted-'))
      .map(({ line }) => lines[line - 1]);

  beforeAll(() => {
    const code = lines.map((line) => `void (${line});`).join('\n');
    const files = [...PURE, 'games/one/client/a.ts', 'server/src/a.ts'];
    const real = new URL('../../eslint.config.js', import.meta.url).href;
    results = runTool('eslint/bin/eslint.js', ['--format', 'json', ...files], {
      ...Object.fromEntries(files.map((file) => [file, code])),
      'eslint.config.js': `
        import ts from 'typescript-eslint';
        import config from '${real}';
        export default [...config, ts.configs.disableTypeChecked];`,
    });
  });

  test.each(PURE)('is enforced in %s', (file) => {
    expect(refusedIn(file)).toEqual(FORBIDDEN);
  });

  test("is not asked of the server, and a game's client is only kept off the network", () => {
    expect(refusedIn('server/src/a.ts')).toEqual([]);
    expect(refusedIn('games/one/client/a.ts')).toEqual(["fetch('/')"]);
  });
});

test('a platform file may not name a game, though a test may', () => {
  const root = scratch({
    'games/pong/funday-plugin.json': fromRoot('games/pong/funday-plugin.json'),
    'client/src/pong-screen.svelte': '',
    'server/src/a.ts': "const sponge = 1;\nconst isPongRoom = id === 'other';",
    'server/src/a.test.ts': "play('pong');",
  });
  expect(findGameNames(root)).toEqual([
    expect.stringContaining('server/src/a.ts:2 names the game "pong"'),
    expect.stringContaining('client/src/pong-screen.svelte names the game "pong"'),
  ]);
});
