import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../setup/files.js';
import { scratchFolders } from '../testing/scratch-folder.ts';

const scratch = scratchFolders();

// On Windows, `bash` may be missing or another system's.
const withBash = process.platform === 'win32' ? test.skip : test;

withBash("a beta's installers get names that a GitHub release keeps", () => {
  const workflow = readFileSync(join(ROOT, '.github/workflows/desktop.yml'), 'utf8');
  const [, script] = /name: Gather the installers\n +run: \|\n(.*?)\n\n/s.exec(workflow);
  const cwd = scratch({
    'electron/out/make/deb/arcadehub_1.1.0~beta1_amd64.deb': '',
    'electron/out/make/ArcadeHub-1.1.0+7 Setup.exe': '',
  });
  execFileSync('bash', ['-ec', script], { cwd });
  expect(readdirSync(join(cwd, 'installers')).sort()).toEqual([
    'ArcadeHub-1.1.0-7-Setup.exe',
    'arcadehub_1.1.0-beta1_amd64.deb',
  ]);
});
