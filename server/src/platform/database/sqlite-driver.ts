import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';

/** The driver loads its binary at the first use, where a failure would be blamed on the file. */
export function checkSqliteDriver(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (cause) {
    const folder = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
    throw new Error(
      `SQLite's driver is not built for Node ${process.versions.node}: npm skipped its install script, or Node has changed since. On Node 20, building it needs Python and a C++ compiler. Run: npm run install --prefix "${folder}"`,
      { cause },
    );
  }
}
