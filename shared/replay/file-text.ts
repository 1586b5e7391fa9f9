import { ReplayFault } from './faults.ts';

/** The longest match, with four players sending all the inputs they may, takes about 40 MB. */
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;
/** A piece may swell a thousandfold before its size can be seen, so pieces are small. */
const GZIP_PIECE_BYTES = 4096;
const GZIP_MARK = [0x1f, 0x8b];
/** NUL and Ctrl-Z, which an interrupted copy or an old tool leaves at the end. */
const PADDING = ['\0', '\x1a'];

type Bytes = Uint8Array<ArrayBuffer>;

async function gunzip(packed: Bytes): Promise<Bytes> {
  let offset = 0;
  const reader = new ReadableStream<BufferSource>({
    pull(stream) {
      if (offset >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(offset, (offset += GZIP_PIECE_BYTES)));
    },
  })
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();

  const pieces: Bytes[] = [];
  let size = 0;
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      if (size > MAX_REPLAY_BYTES) break;
      pieces.push(read.value);
    }
    await reader.cancel();
  } catch {
    throw new ReplayFault('bad_gzip');
  }
  if (size > MAX_REPLAY_BYTES) throw new ReplayFault('too_large');
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

function decode(bytes: Bytes): string {
  const [first, second] = bytes;
  // JSON begins with an ASCII character, so UTF-16 shows itself even with no byte order mark.
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Notepad's "ANSI". Should the guess be wrong, the replay's checksum tells.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A file's text, however it was compressed or encoded. Throws `ReplayFault`. */
export async function fileText(bytes: Bytes): Promise<string> {
  if (bytes.length > MAX_REPLAY_BYTES) throw new ReplayFault('too_large');
  const packed = GZIP_MARK.every((byte, index) => bytes[index] === byte);
  const text = decode(packed ? await gunzip(bytes) : bytes);
  let end = text.length;
  while (PADDING.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).trim();
}
