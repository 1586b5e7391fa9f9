import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { test } from '@jest/globals';
import { ROOT } from './setup/files.js';
import { keepSqlitePrebuild } from './setup/sqlite-prebuild.ts';
import { expectPlayable } from './testing/expect-playable.ts';
import { scratchFolders } from './testing/scratch-folder.ts';

const INSTALL_TIMEOUT_MS = 10 * 60_000;
const WINDOWS = process.platform === 'win32';
const scratch = scratchFolders();
const run = promisify(execFile);
const env = { ...process.env, ...keepSqlitePrebuild(scratch()) };

const npm = (cwd, ...args) =>
  WINDOWS
    ? run(`npm "${args.join('" "')}"`, { cwd, env, shell: true })
    : run('npm', args, { cwd, env });

async function packTarball() {
  const folder = scratch();
  await npm(ROOT, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not, and with nothing built. */
async function makeRepository() {
  const cwd = scratch();
  const { stdout } = await run('git', ['ls-files', '-coz', '--exclude-standard'], { cwd: ROOT });
  for (const file of stdout.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(cwd, file));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '-qm', 'Test']]) {
    await run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd });
  }
  return `git+${pathToFileURL(cwd).href}`;
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk) => {
      output += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+(?=\s)/.exec(output);
      if (address) resolve(address[0]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    server.on('close', () => reject(new Error(`arcadehub stopped: ${output}`)));
  });
}

test.each([
  ["npm pack's tarball", packTarball],
  ['a git URL', makeRepository],
])(
  'installed from %s, arcadehub serves a playable game',
  async (_name, makeSource) => {
    const cwd = scratch({ 'package.json': '{"private": true}' });
    await npm(cwd, 'install', '--prefer-offline', '--no-audit', '--no-fund', await makeSource());

    // On Windows npm's launcher is a batch file, and ending that would leave the server running.
    const [command, ...args] = WINDOWS
      ? [process.execPath, 'node_modules/arcadehub/dist/server/src/cli/arcadehub.js']
      : [join(cwd, 'node_modules/.bin/arcadehub')];
    const settings = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: join(cwd, 'data') };
    const server = spawn(command, args, {
      cwd,
      env: { ...process.env, DB_URL: undefined, ...settings },
    });
    const closed = once(server, 'close');
    try {
      await expectPlayable(await addressOf(server));
    } finally {
      server.kill();
      await closed;
    }
  },
  INSTALL_TIMEOUT_MS,
);
