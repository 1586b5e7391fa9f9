export const SECTIONS = [
  'overview',
  'rooms',
  'tournaments',
  'players',
  'reports',
  'cheats',
  'announce',
  'games',
  'content',
  'telemetry',
  'audit',
] as const;
export type Section = (typeof SECTIONS)[number];

export interface Place {
  section: Section;
  search: string;
}

/** The server has one page for the dashboard, so a section's address is a fragment. */
export function placeOf(fragment: string): Place {
  const query = new URLSearchParams(fragment.slice(1).replace('?', '&'));
  const section = SECTIONS.find((name) => query.has(name)) ?? 'overview';
  return { section, search: query.get('search') ?? '' };
}

export function playersAddress(search: string): string {
  return search ? `#players?${new URLSearchParams({ search }).toString()}` : '#players';
}

export function jwtOf(fragment: string): string | null {
  return new URLSearchParams(fragment.slice(1)).get('jwt');
}
