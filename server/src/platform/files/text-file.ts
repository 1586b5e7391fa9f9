import { existsSync, readFileSync } from 'node:fs';
import { decodeText } from '#shared/files/decode-text';
import { messageOf } from './errors.ts';

/** The trimmed lines of a file that a person wrote; none when there is no file. */
export function readLines(path: string): string[] {
  try {
    const text = existsSync(path) ? decodeText(readFileSync(path)) : '';
    if (/[\0\uFFFD]/.test(text)) throw new Error('it is not in UTF-8. Save it as UTF-8.');
    return text.split(/\r*\n|\r/).map((line) => line.trim());
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${messageOf(cause)}`, { cause });
  }
}
