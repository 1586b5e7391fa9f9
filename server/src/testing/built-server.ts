import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { withLock } from '../../../tools/build/lock.js';
import { buildServer, serverSources } from '../../../tools/build/server.js';
import { fingerprint, ROOT } from '../../../tools/setup/files.js';

const BUILDS = join(ROOT, '.cache', 'test-servers');
const KEPT_MS = 60 * 60_000;

/** Each state of the sources has a folder of its own, so no edit changes a server under test. */
export function builtServer(): Promise<string> {
  const recipe = ['package.json', 'tools/build/server.js'];
  const folder = join(BUILDS, fingerprint(ROOT, [...recipe, ...serverSources(ROOT)]));
  return withLock(`${BUILDS}.lock`, async () => {
    if (!existsSync(folder)) {
      const unfinished = join(BUILDS, 'unfinished');
      await mkdir(unfinished, { recursive: true });
      await buildServer(ROOT, unfinished);
      await rename(unfinished, folder);
    }
    await utimes(folder, new Date(), new Date());
    for (const name of await readdir(BUILDS)) {
      const { mtimeMs } = await stat(join(BUILDS, name));
      if (Date.now() - mtimeMs > KEPT_MS) await rm(join(BUILDS, name), { recursive: true });
    }
    return folder;
  });
}
