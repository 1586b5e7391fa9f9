import { randomBytes } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';

/** Matches the end of an unfinished file's name, and of those that SQLite keeps beside it. */
export const UNFINISHED = /\.part(-journal|-wal|-shm)?$/;
export const OWNER_ONLY = 0o600;
const NAME_BYTES = 4;

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder's new names last through a power cut. Windows can do this for files only. */
async function flushFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await flush(folder, 'r');
}

async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) {
    await flushFolder(dirname(made));
  }
}

/**
 * Gives a file its name only once all of it is on the disk. A failure leaves things as they were.
 *
 * @param fill is handed an empty `*.part` file of its own
 */
export async function writeWhole(
  file: string,
  fill: (part: string) => Promise<void>,
  mode?: number,
): Promise<void> {
  const folder = dirname(resolve(file));
  const part = `${file}.${randomBytes(NAME_BYTES).toString('hex')}.part`;
  await makeFolder(folder);
  await writeFile(part, '', { flag: 'wx', mode });
  try {
    await fill(part);
    await flush(part, 'r+');
    await rename(part, file);
  } finally {
    await rm(part, { force: true });
  }
  await flushFolder(folder);
}
