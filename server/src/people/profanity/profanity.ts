import { join } from 'node:path';
import { at } from '#shared/kit/at';
import { readLines } from '#server/platform/files/text-file';
import { patternsFor } from './profanity-pattern.ts';
import { read } from './profanity-reading.ts';
import { ALLOWED, MASKED } from './profanity-words.ts';

export interface ProfanityFilter {
  /** The text with each profane word replaced by asterisks. */
  mask(text: string): string;
  isProfane(text: string): boolean;
}

interface Span {
  start: number;
  end: number;
}

const WORD_FILE = 'profanity.txt';
/** "455" and "45s" are numbers, whatever their digits could stand for. */
const NUMBER = /^[\d\s.+*-]+s?$/;

/** The operator's entries: one a line or between commas. A leading `!` allows the word. */
function readWordFile(path: string): { masked: string[]; allowed: string[] } {
  const entries = readLines(path)
    .flatMap((line) => line.replace(/#.*/, '').split(/[,;\t]/))
    .map((entry) => entry.replace(/["“”]/g, '').trim())
    .filter((entry) => /[^\s!*]/.test(read(entry).plain));
  return {
    masked: entries.filter((entry) => !entry.startsWith('!')),
    allowed: entries.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1).trim()),
  };
}

function find(patterns: readonly RegExp[], plain: string): Span[] {
  return patterns
    .flatMap((pattern) => [...plain.matchAll(pattern)])
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

function outside(spans: readonly Span[], exempt: readonly Span[]): Span[] {
  return spans.filter((span) => !exempt.some((e) => e.start <= span.start && span.end <= e.end));
}

/** The built-in lists, and over them the operator's `profanity.txt`, when `dataDir` holds one. */
export function loadProfanityFilter(dataDir?: string): ProfanityFilter {
  const own = dataDir === undefined ? undefined : readWordFile(join(dataDir, WORD_FILE));
  const masked = patternsFor(MASKED, 'loosely');
  const allowed = patternsFor(ALLOWED, 'exactly');
  const ownMasked = patternsFor(own?.masked ?? [], 'loosely');
  const ownAllowed = patternsFor(own?.allowed ?? [], 'exactly');

  function profaneSpans(text: string): Span[] {
    const { plain, units } = read(text);
    const builtIn = outside(find(masked, plain), find(allowed, plain)).filter(
      ({ start, end }) => !NUMBER.test(plain.slice(start, end)),
    );
    return outside([...builtIn, ...find(ownMasked, plain)], find(ownAllowed, plain)).map(
      ({ start, end }) => ({ start: at(units, start).start, end: at(units, end - 1).end }),
    );
  }

  return {
    isProfane: (text) => profaneSpans(text).length > 0,
    mask(text) {
      const spans = profaneSpans(text);
      return text.replace(/\S\p{M}*/gu, (character, index: number) =>
        spans.some(({ start, end }) => start <= index && index < end) ? '*' : character,
      );
    },
  };
}
