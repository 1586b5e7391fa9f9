import { isRecord } from '#shared/kit/is-record';
import { bundlePlaceOf, LANGUAGE_CODE, type BundleFiles } from './catalog.ts';

/** Where a language is added, as one file named by its code. */
export const LANGUAGE_FOLDER = 'client/languages';

/** A whole language: the platform's bundles by name, and under `games` each game's by its id. */
export type LanguageFile = Record<string, object> & { games: Record<string, object> };

export function codeOfLanguageFile(path: string): string {
  return path.replace(/^.*\/|\.json$/g, '');
}

/** Why a language cannot have this code, if it cannot. Browsers name their wishes in the usual form. */
export function codeProblem(code: string): string | undefined {
  const unknown = `${JSON.stringify(code)} is no language's code, such as fr or pt-BR.`;
  if (!LANGUAGE_CODE.test(code)) return unknown;
  try {
    const usual = Intl.getCanonicalLocales(code).join();
    return usual === code ? undefined : `Write "${code}" as "${usual}".`;
  } catch {
    return unknown;
  }
}

/** What a language calls itself. */
export function ownNameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** Gathers one language's bundles into such a file. */
export function packLanguage(bundles: BundleFiles): LanguageFile {
  const platform: Record<string, object> = {};
  const games: Record<string, object> = {};
  for (const [path, bundle] of Object.entries(bundles)) {
    const place = bundlePlaceOf(path);
    if (!place) continue;
    const areas = place.ofGame ? games : platform;
    areas[place.area] = { ...areas[place.area], ...bundle };
  }
  return { ...platform, games };
}

/** The bundles in a language's file, under the paths that they would have as separate files. */
export function unpackLanguage(
  language: string,
  { games, ...platform }: Record<string, unknown>,
): { platform: BundleFiles; games: BundleFiles } {
  const spread = (areas: unknown, pathOf: (area: string) => string): BundleFiles =>
    Object.fromEntries(
      Object.entries(isRecord(areas) ? areas : {}).flatMap(([area, bundle]) =>
        isRecord(bundle) ? [[pathOf(area), bundle] as const] : [],
      ),
    );
  return {
    platform: spread(platform, (area) => `./${language}/${area}.json`),
    games: spread(games, (id) => `games/${id}/client/src/lib/locales/${language}.json`),
  };
}
