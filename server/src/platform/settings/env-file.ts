import { parse } from 'dotenv';
import { readLines } from '../files/text-file.ts';

/** dotenv would end such a value at any `#`, and passwords have them. */
const UNQUOTED_VALUE = /(?<=^[^=]*=(?:\s+(?!#))?)(?!["'`\s])(?:(?!\s+#).)+/;
/** What dotenv leaves of quotes that it did not take for a pair, and makes of a Windows path. */
const MISREAD = /^["'`“‘]|\\"|[\r\n]/;

/** Throws at a line that could be misread, without quoting it: it may hold a secret. */
export function readEnvFile(path: string): Record<string, string> {
  const variables: Record<string, string> = {};
  for (const [index, line] of readLines(path).entries()) {
    if (line === '' || line.startsWith('#')) continue;
    const place = `${path}, line ${index + 1}`;
    const [name, value = ''] = Object.entries(parse(line.replace(UNQUOTED_VALUE, '`$&`')))[0] ?? [];
    if (!name) throw new Error(`${place}: write NAME=value, or start the line with # to skip it.`);
    if (MISREAD.test(value))
      throw new Error(`${place}: put the value of ${name} in single quotes.`);
    variables[name.toUpperCase()] = value;
  }
  return variables;
}
