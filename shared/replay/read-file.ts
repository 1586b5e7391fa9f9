import { ReplayFault } from './faults.ts';
import { fileText } from './file-text.ts';

/** Parsed values take far more memory than their text. The longest match has 3.5 million. */
const MOST_VALUES = 4_000_000;
const MOST_DEPTH = 64;
const FIRST_KEY = '{"game"';
const OWN_KEY = /"(game|seed|seedHash|commands)"\s*:/;
/** The checksum is written last, so a file that has it is all there. */
const ENDING = /"checksum"\s*:\s*\d+\s*\}/;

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
export async function readReplayFile(bytes: Uint8Array<ArrayBuffer>): Promise<unknown> {
  const text = await fileText(bytes);
  if (text === '') throw new ReplayFault('empty');
  if (!text.startsWith('{')) throw new ReplayFault(ENDING.test(text) ? 'bad_json' : 'foreign');
  const outline = outlineOf(text);
  if (outline.values > MOST_VALUES) throw new ReplayFault('too_large');
  if (outline.deepest > MOST_DEPTH) throw new ReplayFault('foreign');
  try {
    return JSON.parse(text);
  } catch {
    throw whyUnreadable(text, outline);
  }
}
