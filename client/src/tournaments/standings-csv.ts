import { toCsv } from '#shared/files/csv';
import type { TournamentStanding } from '#shared/protocol/tournaments';

export const STANDINGS_COLUMNS = [
  'place',
  'username',
  'wins',
  'draws',
  'losses',
  'seed',
  'points',
  'noShows',
  'withdrawn',
] as const;

export function standingsCsv(
  standings: readonly TournamentStanding[],
  headings: readonly string[],
): string {
  const rows = standings.map((standing) =>
    STANDINGS_COLUMNS.map((column) =>
      column === 'username' ? standing[column] : Number(standing[column]),
    ),
  );
  return toCsv([headings, ...rows]);
}
