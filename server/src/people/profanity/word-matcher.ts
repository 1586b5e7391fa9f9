import {
  collapseDuplicatesTransformer,
  parseRawPattern,
  RegExpMatcher,
  remapCharactersTransformer,
  resolveConfusablesTransformer,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
  type MatchPayload,
} from 'obscenity';
import { at } from '#shared/kit/at';

// obscenity sees through look-alikes, digits and stretched letters. This file adds what it lacks:
// word boundaries in every script and within a name such as BigWord, and words spelled out.

/** Put between the words of a name such as `BigWord`, and taken out again after masking. */
export const BREAK = '\0';
/** Replaces what the matcher should not see, so that every index stays the text's own. */
const SKIP = '\u200b';

const HIDDEN_BREAK =
  /(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=(?<!\p{L})[xX]{2,4})(?![xX])|(?<![xX])(?=[xX]{2,4}(?!\p{L}))/gu;
const SPELLED_OUT =
  /(?<![\p{L}\d@$]\u200b*|\p{L}['’])[\p{L}\d@$](?:[^\p{L}\d@$]{1,3}[\p{L}\d@$](?![\p{L}\d@$]|['’]\p{L})){2,}/gu;
/** A word goes on past a digit that stands for a letter ("th3rapist") and past an apostrophe. */
const LETTER_BEFORE = /\p{L}[013457@$'’]?$/u;
const LETTER_AFTER = /^[013457@$]?\p{L}/u;
const SEPARATOR = /[ (/._-]/;

const skipping = collapseDuplicatesTransformer({
  defaultThreshold: Infinity,
  customThresholds: new Map([[SKIP, 0]]),
});
const separators = remapCharactersTransformer({ ' ': '(/._-' });
const stretching = collapseDuplicatesTransformer({ defaultThreshold: 2 });
const disguises = [
  resolveConfusablesTransformer(),
  toAsciiLowerCaseTransformer(),
  remapCharactersTransformer({ b: '8', e: '€', g: '9', t: '+', u: 'v' }),
  resolveLeetSpeakTransformer(),
];

/** In lower case, with no accents or invisible marks. It keeps ñ: "cono" is an innocent word. */
function fold(text: string): string {
  return text.replace(/[^\0-@[-~]/gu, (character) => {
    const lower = character.toLowerCase();
    const [base = ''] = lower === 'ñ' ? lower : character.normalize('NFKD').toLowerCase();
    const isHidden = /[\p{M}\p{DI}]/u.test(base) || base.length > character.length;
    return (isHidden ? '' : base).padEnd(character.length, SKIP);
  });
}

export function withBreaks(text: string): string {
  return text.replace(HIDDEN_BREAK, BREAK);
}

/** The ways to read a text, each as long as it: a * may be any vowel, and a 1 an i or an l. */
export function readingsOf(text: string): string[] {
  const joined = fold(text).replace(SPELLED_OUT, (run) =>
    run
      .replace(/[^\p{L}\d@$]+/gu, (gap) => SKIP.repeat(gap.length))
      // The word may follow an "a" or a "u".
      .replace(/(?<=^[au])\u200b/, run[1] === ' ' ? BREAK : SKIP),
  );
  const vowels = Array.from('aeiou', (vowel) =>
    joined.replace(/(?<=[\p{L}\d@$]\*?)\*(?=\*?[\p{L}\d@$])/gu, vowel).replaceAll('|', 'i'),
  );
  return [...new Set([joined, ...vowels, joined.replace(/[1|]/g, 'l')])];
}

function spellingOf(entry: string): string {
  const letters = fold(entry.normalize().replaceAll('*', '')).replaceAll(SKIP, '');
  return letters.replace(/[\s(/._-]+/g, ' ').trim();
}

/** Any letter may be doubled. The letters of an entry with a * at both ends may stand apart. */
function patternOf(entry: string, spelling: string): string {
  const gap = `[${BREAK}][ ][ ]`;
  const between = /^\*.*\*$/.test(entry) ? gap : `[${BREAK}]`;
  const doubled = (letter: string): string => `${letter}[${letter}]`;
  const escaped = (letter: string): string => letter.replace(/[[\]?|\\]/, '\\$&');
  const words = spelling.split(' ').map((word) => Array.from(word, escaped).map(doubled));
  return words.map((letters) => letters.join(between)).join(gap);
}

/** With no gaps and no repeats. A text can only have an entry in it if that still holds for these. */
function squeeze(text: string): string {
  return text.replace(/[\0\u200b (/._-]/g, '').replace(/(.)\1+/gsu, '$1');
}

function undisguise(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return String.fromCodePoint(
    disguises.reduce((now, { transform }) => transform(now) ?? now, code),
  );
}

/** Where an entry is found, if it is a whole word there or its stars let it be part of one. */
function asWord(entry: string, reading: string, match: MatchPayload): MatchPayload[] {
  const found = reading.slice(match.startIndex, match.endIndex + 1);
  // The matcher leaves out the end of a stretched last letter, and that letter's accents.
  let end = match.endIndex + 1;
  while ([SKIP, found.at(-1)].includes(reading[end])) end++;
  const isSplit = SEPARATOR.test(found) && !SEPARATOR.test(entry);
  const before = reading.slice(0, match.startIndex).replaceAll(SKIP, '');
  const after = reading.slice(end).replaceAll(SKIP, '');
  const starts = !LETTER_BEFORE.test(before) || (entry.startsWith('*') && !isSplit);
  const ends = !LETTER_AFTER.test(after) || (entry.endsWith('*') && !isSplit);
  return starts && ends ? [{ ...match, endIndex: end - 1 }] : [];
}

/**
 * Finds a list's entries in a reading, but not within an allowed word. An entry is a whole word or
 * phrase; a `*` at either end lets it be part of a longer word there.
 */
export function wordMatcher(
  entries: readonly string[],
  allowed: readonly string[],
): (reading: string) => MatchPayload[] {
  const innocent = allowed.map(spellingOf).filter(Boolean);
  const whitelistedTerms = innocent.flatMap((word) => [word, word.replaceAll(' ', BREAK)]);
  const terms = entries.flatMap((entry, id) => {
    const written = spellingOf(entry);
    // An entry with digits or another script's letters would be lost among the disguises.
    const isLatin = /^[a-z ]+$/.test(written);
    const spelling = isLatin ? written.replaceAll('v', 'u') : written;
    const pattern = parseRawPattern(patternOf(entry, spelling));
    return written === '' ? [] : { id, isLatin, pattern, squeezed: squeeze(spelling) };
  });
  return (reading) =>
    [true, false].flatMap((isLatin) => {
      const bare = squeeze(isLatin ? squeeze(reading).replace(/./gsu, undisguise) : reading);
      // Only these few, since V8 compiles each one afresh after a quiet spell: 75 ms for them all.
      const likely = terms.filter(
        (term) => term.isLatin === isLatin && bare.includes(term.squeezed),
      );
      if (likely.length === 0) return [];
      const matcher = new RegExpMatcher({
        blacklistedTerms: likely,
        blacklistMatcherTransformers: [
          skipping,
          separators,
          ...(isLatin ? disguises : []),
          stretching,
        ],
        whitelistedTerms,
        whitelistMatcherTransformers: [skipping, separators],
      });
      return matcher
        .getAllMatches(reading)
        .flatMap((match) => asWord(at(entries, match.termId), reading, match));
    });
}
