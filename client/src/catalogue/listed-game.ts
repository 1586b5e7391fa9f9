import type { Manifest } from '#shared/kit/manifest';
import type { AddedGame } from '#shared/protocol/packages';
import type { BundleFiles } from '../locales/catalog.ts';

/** A game as the menus know it, before any of its code has loaded. */
export interface ListedGame {
  manifest: Manifest;
  /** The address of its picture. */
  cover?: string;
  hasPicker: boolean;
  locales: Record<string, (() => Promise<object>) | undefined>;
  /** For one that was added to the server. */
  hash?: string;
}

export function listingOf({ locales, ...game }: AddedGame): ListedGame {
  const loaders = Object.entries(locales).map(
    ([language, bundle]) => [language, () => Promise.resolve(bundle)] as const,
  );
  return { ...game, locales: Object.fromEntries(loaders) };
}

/** The games' strings in one language. */
export async function bundlesOf(
  games: readonly ListedGame[],
  language: string,
): Promise<BundleFiles> {
  const loading = games.flatMap(({ manifest: { id }, locales: { [language]: load } }) =>
    load
      ? load().then(
          (bundle) => [`games/${id}/client/src/lib/locales/${language}.json`, bundle] as const,
        )
      : [],
  );
  return Object.fromEntries(await Promise.all(loading));
}
