import { join } from 'node:path';
import { filesUnder, isForTests } from '../setup/files.js';
import { run } from '../setup/run.js';
import { compressAssets } from './compress.js';

/**
 * @param {string} root
 * @returns {string[]} the files that may go into the client's bundle
 */
export function clientSources(root) {
  const files = ['shared', 'client', 'games']
    .flatMap((folder) => filesUnder(root, folder))
    .filter((file) => !isForTests(file) && !file.endsWith('.md'));
  return [
    'vite.config.ts',
    'vite.admin.config.ts',

    'tools/build/service-worker.ts',
    'tools/games/entry.ts',
    'svelte.config.js',
    'tsconfig.json',
    ...files,
  ];
}

/**
 * @param {string} root
 * @param {string} config
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function runVite(root, config, folder) {
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  const options = ['--config', config, '--outDir', folder, '--emptyOutDir', '--logLevel', 'warn'];
  const status = await run(process.execPath, [vite, 'build', ...options], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) throw new Error('The web client did not build; the cause is above.');
}

/**
 * Builds the players' client and the admin dashboard.
 * @param {string} root
 * @param {string} out
 * @returns {Promise<void>}
 */
export async function buildClient(root, out) {
  await runVite(root, 'vite.config.ts', join(out, 'client'));
  await runVite(root, 'vite.admin.config.ts', join(out, 'admin'));
  await compressAssets(join(out, 'client'));
}
