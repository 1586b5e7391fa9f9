import { decodeText } from '../files/decode-text.ts';
import { ReplayFault } from './faults.ts';

/** The longest match, with four players sending all the inputs they may, takes about 40 MB. */
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;
/** A piece may swell a thousandfold before its size can be seen, so pieces are small. */
const GZIP_PIECE_BYTES = 4096;
const GZIP_MARK = [0x1f, 0x8b];
/** Parsed values take far more memory than their text. The longest match has 3.5 million. */
const MAX_VALUES = 4_000_000;
const MAX_DEPTH = 64;
const FIRST_KEY = '{"game"';
const OWN_KEY = /"(game|seed|seedHash|commands)"\s*:/;
/** The checksum is written last, so a file that has it is all there. */
const ENDING = /"checksum"\s*:\s*\d+\s*\}/;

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

interface Outline {
  values: number;
  deepest: number;
  /** Whether every string and bracket is closed. */
  closed: boolean;
}

function outlineOf(json: string): Outline {
  let [values, depth, deepest, quoted] = [0, 0, 0, false];
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === '\\' ? 1 : 0;
    else if (character === ',') values++;
    else if (character === '}' || character === ']') depth--;
    else if (character === '{' || character === '[') {
      values++;
      deepest = Math.max(deepest, ++depth);
    }
  }
  return { values, deepest, closed: depth <= 0 && !quoted };
}

function whyUnreadable(text: string, { closed }: Outline): ReplayFault {
  if (!OWN_KEY.test(text) && !FIRST_KEY.startsWith(text)) return new ReplayFault('foreign');
  return new ReplayFault(closed || ENDING.test(text) ? 'bad_json' : 'cut_off');
}

/** The JSON in a replay file, for `parseReplay`. Throws `ReplayFault`. */
export async function readReplayFile(bytes: Bytes): Promise<unknown> {
  if (bytes.length > MAX_REPLAY_BYTES) throw new ReplayFault('too_large');
  const packed = GZIP_MARK.every((byte, index) => bytes[index] === byte);
  const text = decodeText(packed ? await gunzip(bytes) : bytes).trim();
  if (text === '') throw new ReplayFault('empty');
  if (!text.startsWith('{')) throw new ReplayFault(ENDING.test(text) ? 'bad_json' : 'foreign');
  const outline = outlineOf(text);
  if (outline.values > MAX_VALUES) throw new ReplayFault('too_large');
  if (outline.deepest > MAX_DEPTH) throw new ReplayFault('foreign');
  try {
    return JSON.parse(text);
  } catch {
    throw whyUnreadable(text, outline);
  }
}
