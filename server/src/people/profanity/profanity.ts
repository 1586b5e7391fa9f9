import { join } from 'node:path';
import { TextCensor, type MatchPayload } from 'obscenity';
import { readLines } from '#server/platform/files/text-file';
import { ALLOWED, MASKED } from './profanity-words.ts';
import { BREAK, readingsOf, withBreaks, wordMatcher } from './word-matcher.ts';

export interface ProfanityFilter {
  /** The text with each profane word replaced by asterisks. */
  mask(text: string): string;
  isProfane(text: string): boolean;
}

/** "455" and "45s" are numbers, whatever their digits could stand for. */
const NUMBER = /^[\d\s.+*-]+s?$/;

const censor = new TextCensor().setStrategy(({ input, startIndex, endIndex }) =>
  input.slice(startIndex, endIndex + 1).replace(/[^\s\0]\p{M}*/gu, '*'),
);

/** The built-in lists, and over them the operator's `profanity.txt`, when `dataDir` holds one. */
export function loadProfanityFilter(dataDir?: string): ProfanityFilter {
  // One entry a line or between commas. A leading ! allows the word.
  const entries = (dataDir === undefined ? [] : readLines(join(dataDir, 'profanity.txt')))
    .flatMap((line) => line.replace(/#.*/, '').split(/[,;\t]/))
    .map((entry) => entry.replace(/["“”]/g, '').trim());
  const allowed = entries.filter((entry) => entry.startsWith('!')).map((entry) => entry.slice(1));
  const findBuiltIn = wordMatcher(MASKED, [...ALLOWED, ...allowed]);
  const findOwn = wordMatcher(
    entries.filter((entry) => !entry.startsWith('!')),
    allowed,
  );

  function matchesIn(text: string): MatchPayload[] {
    const isWord = ({ startIndex, endIndex }: MatchPayload): boolean =>
      !NUMBER.test(text.slice(startIndex, endIndex + 1));
    return readingsOf(text).flatMap((one) => [...findBuiltIn(one).filter(isWord), ...findOwn(one)]);
  }

  return {
    isProfane: (text) => matchesIn(withBreaks(text.normalize())).length > 0,
    mask(typed) {
      const text = withBreaks(typed.normalize());
      const matches = matchesIn(text);
      return matches.length > 0 ? censor.applyTo(text, matches).replaceAll(BREAK, '') : typed;
    },
  };
}
