/** So that a spreadsheet reads the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet would take these as a formula, a number or a date, even in quotes. */
const NOT_PLAIN_TEXT = /^[=+\-@＝＋－＠']|^[\d\s.,:/%$€e+-]+$|^(true|false)$/i;

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${NOT_PLAIN_TEXT.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

/** Text stays text in a spreadsheet. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('');
}
