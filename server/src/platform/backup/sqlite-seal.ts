import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

// SQLite checks its structure but not its values. So a backup carries a checksum, in the two
// fields of the header that SQLite leaves to programs, and stays an ordinary database file.
const HEADER_BYTES = 100;
const FIELD_BYTES = 4;
const CHANGE_COUNTER_AT = 24;
const USER_VERSION_AT = 60;
const APPLICATION_ID_AT = 68;
const MARK = 0x41524348;

async function checksumOf(file: string): Promise<Buffer> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file, { start: HEADER_BYTES }), hash);
  return hash.digest().subarray(0, FIELD_BYTES);
}

async function withHeader<Result>(
  file: string,
  work: (header: Buffer, handle: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handle = await open(file, 'r+');
  try {
    return await work((await handle.read(Buffer.alloc(HEADER_BYTES))).buffer, handle);
  } finally {
    await handle.close();
  }
}

/** It follows SQLite's count of changes, so a backup edited on purpose is merely no longer sealed. */
function markFor(header: Buffer): number {
  return MARK ^ header.readInt32BE(CHANGE_COUNTER_AT);
}

export function seal(file: string): Promise<void> {
  return withHeader(file, async (header, handle) => {
    (await checksumOf(file)).copy(header, USER_VERSION_AT);
    header.writeInt32BE(markFor(header), APPLICATION_ID_AT);
    await handle.write(header, 0, HEADER_BYTES, 0);
  });
}

/** A file with no seal, such as a plain copy of a database, has none to break. */
export function hasBrokenSeal(file: string): Promise<boolean> {
  return withHeader(file, async (header) => {
    if (header.readInt32BE(APPLICATION_ID_AT) !== markFor(header)) return false;
    const sealed = header.subarray(USER_VERSION_AT, USER_VERSION_AT + FIELD_BYTES);
    return !sealed.equals(await checksumOf(file));
  });
}
