import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { TestPlayer } from '#server/testing/test-player';
import { ROOT } from './setup/files.js';
import { keepSqlitePrebuild } from './setup/sqlite-prebuild.ts';
import { expectPlayable } from './testing/expect-playable.ts';
import { scratchFolders } from './testing/scratch-folder.ts';

const INSTALL_TIMEOUT_MS = 10 * 60_000;
const NPMS = { 10: '10.9.11', 11: '11.21.3', 12: '12.2.3' };
const MAJORS = Object.keys(NPMS);
const NEWEST = MAJORS.at(-1);

const COMMAND = 'dist/server/src/cli/arcadehub.js';
const WINDOWS = process.platform === 'win32';
const scratch = scratchFolders();
const run = promisify(execFile);
/** What `npm test` says of itself and of the checkout, which a user's terminal would not have. */
const FROM_NPM_RUN = /^npm_(?!config_)|^npm_config_((global_|local_)?prefix|user_agent)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name))),
  ...keepSqlitePrebuild(scratch()),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
const npms = scratch({ 'package.json': '{"private": true}' });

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

/** The manual's own commands that install from this kind of source, as npm's arguments. */
function documentedCommands(placeholder, source) {
  const manual = readFileSync(join(ROOT, 'docs/INSTALLATION.md'), 'utf8');
  const block = manual.split('```').find((text) => text.startsWith('sh') && placeholder.test(text));
  return [...block.matchAll(/^npm (.*)$/gm)].map(([, line]) =>
    line.split(' ').map((word) => (placeholder.test(word) ? source : word)),
  );
}

/** An empty folder, with a global prefix of its own and a version of npm. */
function newMachine(major) {
  const [cwd, prefix] = [scratch(), scratch()];
  const settings = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: join(cwd, 'data'), DB_URL: undefined };
  const options = { cwd, env: { ...env, ...settings, npm_config_prefix: prefix } };
  const cli = join(npms, `node_modules/npm${major}/bin/npm-cli.js`);
  // On Windows npm's launcher is a batch file, and ending that would leave the server running.
  const launcher = (global) =>
    WINDOWS
      ? [process.execPath, [join(global ? prefix : cwd, 'node_modules/arcadehub', COMMAND)]]
      : [global ? join(prefix, 'bin/arcadehub') : join(cwd, 'node_modules/.bin/arcadehub'), []];
  return {
    npm: (args) => run(process.execPath, [cli, ...args], options),
    async serve(global, check) {
      const server = spawn(...launcher(global), options);
      const closed = once(server, 'close');
      try {
        await check(await addressOf(server));
      } finally {
        server.kill();
        await closed;
      }
    },
  };
}

const expectSignIn = (url) => TestPlayer.signIn(url, 'Newcomer');

let tarball;
beforeAll(async () => {
  const aliases = MAJORS.map((major) => `npm${major}@npm:npm@${NPMS[major]}`);
  [tarball] = await Promise.all([packTarball(), npm(npms, 'install', ...aliases)]);
}, INSTALL_TIMEOUT_MS);

test.each(MAJORS)(
  'installed from the tarball by npm %s, arcadehub serves',
  async (major) => {
    const machine = newMachine(major);
    for (const args of documentedCommands(/\.tgz/, tarball)) await machine.npm(args);
    await machine.serve(true, major === NEWEST ? expectPlayable : expectSignIn);
  },
  INSTALL_TIMEOUT_MS,
);

// Each of these builds everything, so the older two run only when asked for.
test.each(process.env.ARCADEHUB_EVERY_NPM ? MAJORS : [NEWEST])(
  'installed from git by npm %s, arcadehub serves a playable game',
  async (major) => {
    const machine = newMachine(major);
    const repository = await makeRepository();
    for (const args of documentedCommands(/git\+/, repository)) await machine.npm(args);
    await machine.serve(false, expectPlayable);
  },
  INSTALL_TIMEOUT_MS,
);

test(
  "when npm has skipped SQLite's install script, the error gives a command that mends it",
  async () => {
    const machine = newMachine(NEWEST);
    await machine.npm(['install', '--global', tarball]);
    const { message } = await machine.serve(true, expectSignIn).catch((error) => error);
    expect(message).not.toContain('DATA_DIR');
    const [, words, folder] = /Run: npm (.*) "(.*)"$/m.exec(message);
    await machine.npm([...words.split(' '), folder]);
    await machine.serve(true, expectSignIn);
  },
  INSTALL_TIMEOUT_MS,
);
