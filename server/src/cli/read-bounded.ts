import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { errorCode } from '#server/platform/files/errors';

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

/** Reads one byte more than the file may have, which is enough to tell that it is too large. */
export async function readBounded(path: string, mostBytes: number): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { end: mostBytes }));
  } catch (cause) {
    const code = errorCode(cause);
    throw new Error(READ_PROBLEMS[code] ?? `This file cannot be read (${code}).`, { cause });
  }
}
