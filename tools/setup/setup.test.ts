import { expect, test } from '@jest/globals';
import { scratchFolders } from '../testing/scratch-folder.ts';
import { nodeProblem } from './command.js';
import { isInstalled } from './install.js';
import { run } from './run.js';

const scratch = scratchFolders();

test.each(['18.20.4', '20.18.3'])('Node %s is told what is needed', (version) => {
  expect(nodeProblem(version)).toContain(`needs Node 20.19 or later, and this is ${version}`);
});

test.each(['20.19.0', '22.1.0', '24.0.0'])('Node %s will do', (version) => {
  expect(nodeProblem(version)).toBeUndefined();
});

const wanted = {
  '': { version: '1.0.0' },
  'node_modules/a': { version: '1.0.0' },
  'node_modules/tool': { version: '2.0.0', dev: true },
  'node_modules/for-another-system': { version: '1.0.0', optional: true },
};
const a = { 'node_modules/a': { version: '1.0.0' } };

test.each([
  ['everything', true, { ...a, 'node_modules/tool': { version: '2.0.0' } }],
  ['an older version', false, { ...a, 'node_modules/tool': { version: '1.0.0' } }],
  ['no development tools', false, a],
  ['nothing', false, undefined],
])('with %s in node_modules, installed is %s', (_name, expected, packages) => {
  const root = scratch({
    'package-lock.json': JSON.stringify({ packages: wanted }),
    ...(packages && { 'node_modules/.package-lock.json': JSON.stringify({ packages }) }),
  });
  expect(isInstalled(root)).toBe(expected);
});

test("a program's exit status is passed on", async () => {
  expect(await run(process.execPath, ['-e', 'process.exit(3)'])).toBe(3);
});
