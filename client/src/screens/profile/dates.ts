import { currentLanguage } from '../../locales/translate.svelte.ts';

export function formatDay(iso: string): string {
  return new Date(iso).toLocaleDateString(currentLanguage(), { dateStyle: 'medium' });
}

export function formatMoment(iso: string): string {
  return new Date(iso).toLocaleString(currentLanguage(), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}
