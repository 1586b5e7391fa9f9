import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { readIfPresent, ROOT } from './files.js';
import { runNpm } from './run.js';

/** @typedef {{ version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }} Locked */
/** @typedef {{ packages?: Record<string, Locked> }} Lockfile */

/**
 * @param {string} path
 * @returns {NonNullable<Lockfile['packages']>}
 */
export function packagesIn(path) {
  /** @type {(text: string) => Lockfile} */
  const parse = JSON.parse;
  return parse(readIfPresent(path) ?? '{}').packages ?? {};
}

/**
 * Whether `node_modules` holds what the lockfile asks for. npm writes its own list there as the
 * last step of an install, so one that was cut short doesn't count, and one made by hand does.
 * @param {string} root
 * @returns {boolean}
 */
export function isInstalled(root) {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'));
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).every(
    ([path, { version, optional }]) =>
      path === '' || (path in installed ? installed[path]?.version === version : optional),
  );
}

/**
 * A native module works only under the major version of Node that it was installed with.
 * @returns {boolean}
 */
function sqliteLoads() {
  const script = "new (require('better-sqlite3'))(':memory:').close()";
  return spawnSync(process.execPath, ['-e', script], { cwd: ROOT }).status === 0;
}

/**
 * Installs a package's dependencies, the build's tools included, unless they are there already.
 * @param {string} folder
 * @param {boolean} [anyway] has npm look even when nothing that is required is missing
 * @returns {Promise<void>}
 */
export async function ensurePackages(folder, anyway = false) {
  if (anyway || !isInstalled(folder)) {
    console.error('Installing dependencies. The first time can take a few minutes...');
    const options = ['--no-save', '--include=dev', '--global=false', '--no-audit', '--no-fund'];
    // Some packages ask for a newer Node than they need, which would fill the screen with warnings.
    if ((await runNpm(['install', ...options, '--loglevel=error'], { cwd: folder })) !== 0) {
      throw new Error('The install did not finish; the cause is above.');
    }
  }
}

/**
 * Installs the checkout's dependencies, with a SQLite that this Node can load.
 * @returns {Promise<void>}
 */
export async function ensureInstalled() {
  await ensurePackages(ROOT);
  if (sqliteLoads()) return;
  console.error(`Preparing SQLite for Node ${process.versions.node}...`);
  await runNpm(['rebuild', 'better-sqlite3']);
  if (!sqliteLoads()) {
    throw new Error(
      'SQLite does not load. On Node 20, and wherever it cannot be downloaded, compiling it needs Python and a C++ compiler.',
    );
  }
}
