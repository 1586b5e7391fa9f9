import { read, WORD_BREAK } from './profanity-reading.ts';

const STAND_INS: Partial<Record<string, string>> = {
  a: '4@',
  b: '8',
  e: '3€',
  g: '9',
  i: '1!|',
  l: '1|',
  o: '0',
  s: '5$',
  t: '7+',
  u: 'v',
};

/** A word goes on past a digit that stands for a letter ("th3rapist") and past an apostrophe. */
const WORD_START = String.raw`(?<!\p{L}[013457@$'’]?)`;
const WORD_END = String.raw`(?![013457@$]?\p{L})`;
const JOINED = `${WORD_BREAK}?`;
const SPLIT = `[ ._${WORD_BREAK}-]{0,2}`;
const SPACE = String.raw`[^\p{L}\d]{0,3}`;

function escaped(character: string): string {
  return `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
}

/** Matches a word with any letter doubled or swapped for a stand-in, or an inner vowel starred. */
function spelling(word: string, between: string): string {
  const letters = Array.from(word);
  return letters
    .map((letter, index) => {
      const star = 'aeiou'.includes(letter) && index > 0 && index < letters.length - 1 ? '*' : '';
      return `[${escaped(letter)}${STAND_INS[letter] ?? ''}${star}]{1,2}`;
    })
    .join(between);
}

function exactly(word: string, between: string): string {
  return Array.from(word, escaped).join(between);
}

function phrase(entry: string, between: string, spell: typeof spelling): string {
  const { plain } = read(entry.replaceAll('*', '').toLowerCase());
  const words = plain.replaceAll(WORD_BREAK, '').trim().split(/\s+/);
  return words.map((word) => spell(word, between)).join(SPACE);
}

/**
 * Patterns that find a list's entries in a reading. An entry is a whole word or phrase; a `*` at
 * either end lets it be part of a longer word there. One starred at both ends is also found when
 * split in pieces ("wo rd").
 */
export function patternsFor(entries: readonly string[], match: 'loosely' | 'exactly'): RegExp[] {
  const spell = match === 'loosely' ? spelling : exactly;
  const longestFirst = entries.toSorted((a, b) => b.length - a.length);
  const kinds = [
    { shape: /^[^*](.*[^*])?$/, before: WORD_START, between: JOINED, after: WORD_END },
    { shape: /^[^*].*\*$/, before: WORD_START, between: JOINED, after: '' },
    { shape: /^\*.*[^*]$/, before: '', between: JOINED, after: WORD_END },
    { shape: /^\*.*\*$/, before: '', between: JOINED, after: '' },
    { shape: /^\*.*\*$/, before: WORD_START, between: SPLIT, after: WORD_END },
  ];
  return kinds.flatMap(({ shape, before, between, after }) => {
    const choices = longestFirst
      .filter((entry) => shape.test(entry))
      .map((entry) => phrase(entry, between, spell));
    return choices.length > 0
      ? [new RegExp(`${before}(?:${choices.join('|')})${after}`, 'gu')]
      : [];
  });
}
