import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { filesUnder } from '../setup/files.js';

/** Fonts and sounds are compressed already. */
const TEXT = /\.(js|css|svg|json)$/;

/**
 * Puts a `.gz` beside each text asset. Browsers take Brotli only over HTTPS, and gzip anywhere.
 * @param {string} client the built client's folder
 * @returns {Promise<void>}
 */
export async function compressAssets(client) {
  const files = filesUnder(client, 'assets').filter((file) => TEXT.test(file));
  for (const path of files.map((file) => join(client, file))) {
    await writeFile(`${path}.gz`, await promisify(gzip)(await readFile(path), { level: 9 }));
  }
}
