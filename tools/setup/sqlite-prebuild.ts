import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { ROOT } from './files.js';

const SQLITE = join(ROOT, 'node_modules/better-sqlite3');

/**
 * Packs the installed SQLite binary the way that its makers publish it, which spares a later install
 * the download or two minutes of compiling. The name ties it to this version, Node and system.
 *
 * @returns the environment that makes an install look there
 */
export function keepSqlitePrebuild(folder: string): Record<string, string> {
  const { version } = z
    .object({ version: z.string() })
    .parse(JSON.parse(readFileSync(join(SQLITE, 'package.json'), 'utf8')));
  const { versions, platform, arch, pid } = process;
  const name = `better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  const partial = `${pid}.partial`;
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-czf', partial, '-C', SQLITE, 'build/Release/better_sqlite3.node'], {
    cwd: folder,
  });
  renameSync(join(folder, partial), join(folder, name));
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}
