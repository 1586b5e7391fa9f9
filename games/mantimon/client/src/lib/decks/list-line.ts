import { withoutInvisible } from '#shared/protocol/visible-text';

/** Far longer than any card's line. What is past it is neither read nor shown. */
const MAX_LINE_LENGTH = 240;
const COMMENT = /(?:#|\/\/).*/;
const BULLET = /^[-*•–]\s+/;
const SEPARATOR = /[,;|\t]/;
/** Signs and fractions are caught too, so that they are refused rather than misread. */
const NUMBER = String.raw`(?<count>[-−]?\d+(?:[.,]\d+)?)`;
const ONLY_A_NUMBER = new RegExp(`^${NUMBER}[x×]?$`, 'i');
/** A spreadsheet may write 4 as 4.00. 1.000 could be a thousand. */
const WHOLE_NUMBER = /^\d+(?:[.,]00?)?$/;
const COUNTED = [
  String.raw`^[x×]?${NUMBER}\s*[x×*]\s+(?<name>.+)$`,
  String.raw`^[x×]?${NUMBER}(?<name>.+)$`,
  String.raw`^${NUMBER}\s*[x×](?<name>.+)$`,
  String.raw`^(?<name>.+?)\s[(]?[x×*]\s*${NUMBER}[\s),;]*$`,
  String.raw`^(?<name>.+?)${NUMBER}\s*[x×]?[\s),;]*$`,
  String.raw`^(?<name>.+?)[x×]${NUMBER}$`,
].map((source) => new RegExp(source, 'i'));

export interface Reading {
  name: string;
  /** NaN when it is no whole number; undefined when the line gives none. */
  count: number | undefined;
}

export interface ListLine {
  /** From 1, blank lines too. */
  line: number;
  /** Tidied, and without its comment. */
  text: string;
  /** Tidied, with its comment, since a card's name may hold a `#`. */
  whole: string;
  /** As a table's row. */
  cells: string[];
}

export function tidy(text: string): string {
  return withoutInvisible(text.normalize('NFKC').replace(/["“”]/g, '').replace(/\s+/g, ' ')).trim();
}

export function splitLines(list: string): ListLine[] {
  return list.split(/\r\n|[\n\r\u2028\u2029]/).map((raw, index) => {
    const whole = tidy(tidy(raw).slice(0, MAX_LINE_LENGTH).replace(BULLET, ''));
    const cells = raw.slice(0, MAX_LINE_LENGTH).split(SEPARATOR).map(tidy);
    return { line: index + 1, text: whole.replace(COMMENT, '').trim(), whole, cells };
  });
}

function countOf(text: string): number {
  return WHOLE_NUMBER.test(text) ? Number.parseInt(text) : NaN;
}

/** Each way to read a line, the likeliest first. A name may itself hold a digit or an x. */
export function readingsOf(text: string): Reading[] {
  const counted = COUNTED.flatMap((pattern) => {
    const { name, count } = pattern.exec(text)?.groups ?? {};
    if (name === undefined || count === undefined) return [];
    return { name: name.replace(/^[\s,;|]+|[\s,;|]+$/g, ''), count: countOf(count) };
  });
  return [...counted, { name: text, count: undefined }];
}

/** Each way to read a table's row. Its count is in `countColumn`, or else is its only number. */
export function rowReadingsOf(cells: readonly string[], countColumn: number): Reading[] {
  const numbers = cells.filter((cell) => ONLY_A_NUMBER.test(cell));
  const headed = cells[countColumn];
  const isCount = headed !== undefined && !/\p{L}{2}/u.test(headed);
  const count = isCount ? headed : numbers.length === 1 ? numbers[0] : undefined;
  if (count === undefined || cells.length < 2 || numbers.length === 0) return [];
  const names = cells.filter((cell) => cell !== '' && !numbers.includes(cell));
  return names.map((name) => ({ name, count: countOf(count.replace(/[x×]$/i, '')) }));
}
