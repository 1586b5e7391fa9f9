import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';

import { Refused } from '#shared/protocol/errors';
import { lengthOf, LIMITS } from '#shared/protocol/limits';
import { tidyName } from '#server/people/players/names';

type Rows = string[][];

/** A tab first, so that a lone column of "Surname, Forename" stays whole. */
const DELIMITERS = ['\t', ';', ','];
const MAX_TITLE_ROWS = 30;
const MAX_UNZIPPED_BYTES = 4 * LIMITS.registerBytes;

/** Each matches a heading in small letters, with no accents, spaces or punctuation. */
const FORENAME =
  /^(student|pupil|legal|preferred)?(first(names?)?|forenames?|givennames?)$|^nombredepila$/;
const SURNAME =
  /^(student|pupil|legal|preferred)?(last(names?)?|surnames?|familynames?)$|^(primer|segundo|er|o)?apellidos?(paterno|materno)?$/;
const NAME = /^(names?|nombres?)$/;
const FULL_NAME =
  /^((student|pupil|child|learner)s?(full)?(names?)?|fullname|nameof(student|pupil)|surname(and)?(fore|first)name|lastnamefirstname|(nombredel?(la)?)?(alumn(o|a|oa|ado)s?|estudiantes?)|nombrecompleto|nombresy?apellidos|nombrey?apellidos?|apellidos?y?nombres?)$/;
const LIST_MARK = /^(\d+\s*[.):-]?\s+|\d+[.)]|[-*•·–]\s+)/;
const TOTAL = /^totals?\b/i;

/** The columns that hold a name's parts, in the order in which they are said; none for a row that is no header. */
function nameColumns(row: string[]): { columns: number[]; isAmbiguous: boolean } {
  const headings = row.map((cell) =>
    cell
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^a-z]/g, ''),
  );
  const headed = (...patterns: RegExp[]): number[] =>
    patterns.flatMap((pattern) =>
      headings.flatMap((heading, column) => (pattern.test(heading) ? column : [])),
    );
  const [forename] = headed(FORENAME, NAME);
  // Spanish registers have a column for each of two surnames.
  const surnames = headed(SURNAME).filter(
    (column, index) => index === 0 || headings[column]?.includes('apellido'),
  );
  if (forename !== undefined && surnames.length > 0)
    return { columns: [forename, ...surnames], isAmbiguous: false };
  const whole = headed(NAME, FULL_NAME);
  return {
    columns: (whole.length > 0 ? whole : headed(FORENAME, SURNAME)).slice(0, 1),
    isAmbiguous: whole.length > 1,
  };
}

/** The widest row near the top that heads a name. A title may read like one, but is narrower. */
function headerOf(rows: Rows): { index: number; width: number } | undefined {
  return rows
    .slice(0, MAX_TITLE_ROWS)
    .flatMap((row, index) => {
      const width = row.filter((cell) => cell.trim()).length + row.length / 1000;
      return nameColumns(row).columns.length > 0 ? { index, width } : [];
    })
    .sort((one, other) => other.width - one.width)[0];
}

async function sheetRows(bytes: Buffer): Promise<Rows> {
  let size = 0;
  try {
    // Packed again from parts of a bounded size, since a small file can unpack to gigabytes.
    const parts = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (!/\.(xml|rels)$/.test(name)) return false;
        if ((size += originalSize) > MAX_UNZIPPED_BYTES) throw new RangeError('It is too large.');
        return true;
      },
    });
    // It takes longer to load than all the rest of the class tools, so a start does not wait for it.
    const { readSheet } = await import('read-excel-file/node');
    const rows = await readSheet(Buffer.from(zipSync(parts, { level: 0 })));
    return rows.map((row) => row.map((cell) => (cell === null ? '' : String(cell))));
  } catch {
    throw new Refused('register_unreadable');
  }
}

function textRows(bytes: Buffer): Rows {
  // Excel's plain "CSV" is in Windows-1252, and a byte order mark overrules either.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(
    /\r+\n?/g,
    '\n',
  );
  if (text.includes('\0')) throw new Refused('register_unreadable');
  const widths = DELIMITERS.map(
    (delimiter) =>
      headerOf(Papa.parse<string[]>(text, { delimiter, preview: MAX_TITLE_ROWS }).data)?.width ?? 0,
  );
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: DELIMITERS[widths.indexOf(Math.max(...widths))],
  });
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes');
  if (unclosed) throw new Refused('register_columns', { row: (unclosed.row ?? 0) + 1 });
  return data;
}

/** "Surname, Forename" is turned round. */
function nameOf(parts: string[], row: number, notName: RegExp): string {
  const halves =
    parts.length > 1
      ? [parts.join(' ')]
      : parts
          .join('')
          .replace(LIST_MARK, '')
          .split(/[,，،]/)
          .filter((half) => half.trim());
  const name = tidyName(halves.toReversed().join(' '));
  if (name === '') throw new Refused('register_no_name', { row });
  const isName = halves.length <= 2 && /\p{L}/u.test(name) && !notName.test(name);
  if (!isName || lengthOf(name) > LIMITS.realNameMax)
    throw new Refused('register_not_name', { row });
  return name;
}

/** The pupils' names in a pasted list, a CSV or an .xlsx, in its order. */
export async function readRegister(bytes: Buffer): Promise<string[]> {
  const rows =
    bytes.toString('latin1', 0, 4) === 'PK\x03\x04' ? await sheetRows(bytes) : textRows(bytes);
  const first = (headerOf(rows)?.index ?? -1) + 1;
  const header = rows[first - 1];
  const { columns, isAmbiguous } = nameColumns(header ?? []);
  if (isAmbiguous) throw new Refused('register_two_names', { row: first });

  const names: string[] = [];
  for (const [index, raw] of rows.entries()) {
    if (index < first || !/[^\s,;]/.test(raw.join(''))) continue;
    const row = index + 1;
    const cells = raw.map((cell) =>
      cell
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .replace(/[\u200B\u2060\p{Bidi_Control}]/gu, '')
        .trim(),
    );
    const isRepeatedHeader = header && nameColumns(cells).columns.join() === columns.join();
    if (isRepeatedHeader || TOTAL.test(cells.find(Boolean) ?? '')) continue;
    if (header) {
      // With one column of names, a cell too many may be half of a name.
      if (columns.length === 1 && cells.slice(header.length).some(Boolean))
        throw new Refused('register_columns', { row });
      names.push(
        nameOf(
          columns.map((column) => cells[column] ?? ''),
          row,
          /\w@\w|[\t;\uFFFD]|\d{3}/,
        ),
      );
    } else {
      const filled = cells
        .flatMap((cell) => cell.split(';'))
        .filter((cell) => /[^\d.\s]/.test(cell));
      if (filled.length > 1) throw new Refused('register_no_header', { row });
      // With no header, a digit is the sign of a title.
      names.push(nameOf(filled, row, /\w@\w|[\uFFFD\d]/));
    }
    if (names.length > LIMITS.pupils)
      throw new Refused('too_many_pupils', { limit: LIMITS.pupils });
  }
  if (names.length === 0) throw new Refused('register_empty');
  return names;
}
