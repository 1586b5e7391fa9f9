import type { Translate } from '#shared/bridge/funday-bridge';
import { createCatalog } from '../src/locales/catalog.ts';
import { currentLanguage, languages, t as tShared } from '../src/locales/translate.svelte.ts';

const platform = import.meta.glob<object>('./locales/*/*.json', { eager: true, import: 'default' });
const catalogs = new Map(
  languages.map(({ code }) => [code, createCatalog(code, { platform, games: {} })]),
);

/** The dashboard's bundles are kept apart from the players', who would have to download them. */
export const t: Translate = (key, values) => {
  const own = key.startsWith('admin.') ? catalogs.get(currentLanguage()) : undefined;
  return own ? own.t(key, values) : tShared(key, values);
};
