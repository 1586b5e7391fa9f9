import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SUBPATH_IMPORT = /\b(from |import |import\()(['"])#(shared|server)\/([^'"]+)\2/g;

/**
 * Turns `#shared/…` and `#server/…` into relative paths. Node looks for a package.json's "imports"
 * in native code, which cannot see into Electron's archive.
 * @param {string} app
 * @param {string[]} files relative to `app`, with forward slashes
 * @returns {void}
 */
export function makeImportsRelative(app, files) {
  for (const file of files.filter((name) => name.endsWith('.js'))) {
    const root = posix.relative(posix.dirname(`/${file}`), '/') || '.';
    const code = readFileSync(join(app, file), 'utf8').replace(
      SUBPATH_IMPORT,
      /** @type {(all: string, lead: string, quote: string, alias: string, path: string) => string} */
      (_all, lead, quote, alias, path) =>
        `${lead}${quote}${root}/${alias === 'server' ? 'server/src' : alias}/${path}.js${quote}`,
    );
    writeFileSync(join(app, file), code);
  }
}
