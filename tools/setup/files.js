import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * The files under a folder, but for hidden ones and installed packages.
 * @param {string} root
 * @param {string} folder relative to the root
 * @returns {string[]} sorted, relative to the root, with forward slashes on every system
 */
export function filesUnder(root, folder) {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => {
      const path = `${folder}/${entry.name}`;
      return entry.isDirectory() ? filesUnder(root, path) : [path];
    })
    .sort();
}

/**
 * A hash of files' names and contents.
 * @param {string} root
 * @param {string[]} files
 * @returns {string}
 */
export function fingerprint(root, files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string | undefined} the file's text, if there is such a file
 */
export function readIfPresent(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

/**
 * Whether a file is a test, or there only for tests.
 * @param {string} file
 * @returns {boolean}
 */
export function isForTests(file) {
  return /\.test\.ts$|\/(testing|e2e|bench|chaos)\/|\/rules\/records\//.test(file);
}
