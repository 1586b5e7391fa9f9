import { readLines } from '../files/text-file.ts';

const ASSIGNMENT = /^(?:(?:export|set)\s+)?([a-z_][\w.-]*)\s*=(.*)$/is;
const OPENING_QUOTE = /^["'`“‘]/;
/** Curly quotes too, which some editors put in unasked. */
const QUOTED = /^(?:"(.*?)"|'(.*?)'|`(.*?)`|“(.*?)”|‘(.*?)’)\s*(?:#.*)?$/s;
/** As in a shell, a `#` within a word is part of it: passwords have them. */
const COMMENT = /\s#.*/s;

/** Undefined when a quote is left open. Backslashes stay, for Windows paths, but for `\"`. */
function valueOf(written: string): string | undefined {
  const text = written.trim();
  if (!OPENING_QUOTE.test(text)) return written.replace(COMMENT, '').trim();
  const value = QUOTED.exec(text)?.slice(1).join('');
  return text.startsWith('"') ? value?.replaceAll('\\"', '"') : value;
}

/**
 * The variables in a `.env` file; none when there is no such file. Throws at a line that it cannot
 * understand, without quoting it: it may hold a secret.
 */
export function readEnvFile(path: string): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const [index, line] of readLines(path).entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const place = `${path}, line ${index + 1}`;
    const [, name, written] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined || written === undefined) {
      throw new Error(`${place}: write NAME=value, or start the line with # to skip it.`);
    }
    const value = valueOf(written);
    if (value === undefined) {
      throw new Error(`${place}: the value of ${name} must end with the quote that it opens with.`);
    }
    variables[name.toUpperCase()] = value;
  }
  return variables;
}
