import { existsSync, readFileSync } from 'node:fs';
import { isUtf8 } from 'node:buffer';

/** Without a byte order mark, UTF-16 shows by the zero half of its first ASCII character. */
function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file that a person wrote, in any editor. An old tool may end it with Ctrl-Z or NULs. */
export function decodeText(bytes: Buffer): string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  let end = text.length;
  while (['\0', '\x1a'].includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^\uFEFF+/, '');
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${path} cannot be read: ${reason}`, { cause });
  }
}

/** The trimmed lines of a file that a person wrote, in any editor; none when there is no file. */
export function readLines(path: string): string[] {
  if (!existsSync(path)) return [];
  return decodeText(readBytes(path))
    .split(/\r*\n|\r/)
    .map((line) => line.replace(/^[\s\u200b]+|[\s\u200b]+$/g, ''));
}
