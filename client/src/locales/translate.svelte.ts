import type { ResourceKey } from 'i18next';
import type { Translate } from '#shared/bridge/funday-bridge';
import type { Refusal } from '#shared/kit/rules';
import { gameBundles } from '../games.ts';
import { createCatalog, DEFAULT_LANGUAGE } from './catalog.ts';

const platform = import.meta.glob<ResourceKey>('./*/*.json', { eager: true, import: 'default' });

/** A signal, so that text on the screen follows whichever catalog is current. */
const catalog = $derived(createCatalog(DEFAULT_LANGUAGE, { platform, games: gameBundles }));

export const t: Translate = (key, values) => catalog.t(key, values);

export function tGame(gameId: string): Translate {
  return (key, values) => catalog.tGame(gameId)(key, values);
}

export function tRefusal(refusal: Refusal): string {
  return catalog.tRefusal(refusal);
}

export function currentLanguage(): string {
  return catalog.language;
}
