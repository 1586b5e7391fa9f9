import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, fingerprint, readIfPresent, ROOT } from '../setup/files.js';
import { packagesIn } from '../setup/install.js';

const RECIPE = [
  'package-lock.json',
  'electron/package-lock.json',
  'tools/desktop/stage-packages.js',
];
const ONLY_FOR_COMPILING = /\/(@types\/|node-addon-api$)/;
const LICENCE = /\/(licen[cs]e|notice|copying)[^/]*$/i;
const NEVER_RUN = [
  /\.([cm]?tsx?|map|md|markdown|tsbuildinfo)$/i,
  /\.(test|spec)\.[cm]?js$/,
  /node_modules\/(@[^/]+\/)?[^/@]+\/((tests?|docs?|examples?|benchmarks?|coverage)\/|test\.js$)/,
  /\/__tests__\//,
  /^node_modules\/bcrypt\/(src\/|binding\.gyp$)/,
  /^node_modules\/typeorm\/browser\//,
  // Built for Node. Forge builds it again for Electron.
  /^node_modules\/better-sqlite3\/build\//,
];

/**
 * Copies the packages that the server needs to run, as the root's lockfile has them. An earlier
 * copy is kept while it is current, since its SQLite may have taken minutes to compile.
 * @param {string} app
 * @returns {void}
 */
export function stagePackages(app) {
  const stamp = join(app, 'node_modules/.staged');
  const current = fingerprint(ROOT, RECIPE);
  if (readIfPresent(stamp) === current) return;
  rmSync(dirname(stamp), { recursive: true, force: true });
  const files = Object.entries(packagesIn(join(ROOT, 'package-lock.json')))
    .filter(([path, { dev, optional, devOptional }]) => path && !dev && !optional && !devOptional)
    .filter(([path]) => !ONLY_FOR_COMPILING.test(path))
    .flatMap(([path]) => filesUnder(ROOT, path))
    .filter((file) => LICENCE.test(file) || !NEVER_RUN.some((pattern) => pattern.test(file)));
  for (const file of files) {
    mkdirSync(dirname(join(app, file)), { recursive: true });
    copyFileSync(join(ROOT, file), join(app, file));
  }
  writeFileSync(stamp, current);
}
