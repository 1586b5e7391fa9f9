import type { TournamentStanding } from '#shared/protocol/tournaments';

export const STANDINGS_COLUMNS = ['place', 'username', 'wins', 'draws', 'losses', 'seed'] as const;

/** So that a spreadsheet reads the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** A spreadsheet would take these as a formula, a number or a date, even in quotes. */
const NOT_PLAIN_TEXT = /^[=+\-@＝＋－＠']|^[\d\s.,:/%$€e+-]+$|^(true|false)$/i;

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${NOT_PLAIN_TEXT.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

export function standingsCsv(
  standings: readonly TournamentStanding[],
  headings: readonly string[],
): string {
  const rows = standings.map((standing) => STANDINGS_COLUMNS.map((column) => standing[column]));
  return (
    BYTE_ORDER_MARK + [headings, ...rows].map((row) => `${row.map(cell).join(',')}\r\n`).join('')
  );
}
