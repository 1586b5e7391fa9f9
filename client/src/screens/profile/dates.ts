import { currentLanguage } from '../../locales/translate.svelte.ts';

/** Other players' times come as whole days, in UTC. */
export function isWholeDay(iso: string): boolean {
  return iso.endsWith('T00:00:00.000Z');
}

export function formatDay(iso: string): string {
  const timeZone = isWholeDay(iso) ? 'UTC' : undefined;
  return new Date(iso).toLocaleDateString(currentLanguage(), { dateStyle: 'medium', timeZone });
}

export function formatMoment(iso: string): string {
  return new Date(iso).toLocaleString(currentLanguage(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
