import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UNFINISHED } from './whole-file.ts';

/** No write takes this long, so its process has died. */
const STALE_MS = 30_000;

async function removeIfStale(part: string): Promise<void> {
  if (Date.now() - (await stat(part)).mtimeMs > STALE_MS) await rm(part);
}

/** Each `.json` file of a folder by name, with its text. Another process may be taking them too. */
export async function* jsonFilesIn(folder: string): AsyncGenerator<[file: string, text: string]> {
  const names = await readdir(folder).catch(() => []);
  for (const name of names.sort()) {
    const file = join(folder, name);
    if (UNFINISHED.test(name)) await removeIfStale(file).catch(() => undefined);
    if (!name.endsWith('.json')) continue;
    const text = await readFile(file, 'utf8').catch(() => undefined);
    if (text !== undefined) yield [file, text];
  }
}
