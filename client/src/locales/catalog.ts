import { createInstance, type Resource } from 'i18next';
import type { Translate } from '#shared/bridge/funday-bridge';
import type { Refusal } from '#shared/kit/rules';

export const DEFAULT_LANGUAGE = 'en';
export const LANGUAGE_CODE = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;
const PLATFORM_BUNDLE = /(?<language>[^/]+)\/(?<area>[^/]+)\.json$/;
/** One file, or a folder of files whose top levels are merged. */
const GAME_BUNDLE =
  /games\/(?<area>[^/]+)\/client\/src\/lib\/locales\/(?<language>[^/]+)(\/[^/]+)?\.json$/;

/** Resource bundles by their file's path. */
export type BundleFiles = Record<string, object>;

/** Every string of one language. What the language lacks comes from the default one. */
export interface Catalog {
  language: string;
  /** A key starts with its bundle's file name: `menu.play` is `play` in `menu.json`. */
  t: Translate;
  tGame(gameId: string): Translate;
  /** A game's own refusal is `refusals.<code>` in its bundle. With no game named, any game's will do. */
  tRefusal(refusal: Refusal, gameId?: string): string;
  /** The keys directly under one key of a game's bundle. */
  keysOfGame(gameId: string, key: string): string[];
}

/** What a bundle's path says. The area of a game's bundle is the game's id. */
export function bundlePlaceOf(
  path: string,
): { language: string; area: string; ofGame: boolean } | undefined {
  const ofGame = GAME_BUNDLE.exec(path);
  const { language, area } = (ofGame ?? PLATFORM_BUNDLE.exec(path))?.groups ?? {};
  return language && area ? { language, area, ofGame: ofGame !== null } : undefined;
}

export function languageOf(path: string): string | undefined {
  return bundlePlaceOf(path)?.language;
}

/** Fetches the bundles of one language, and no others. */
export async function loadBundles(
  language: string,
  loaders: Record<string, () => Promise<object>>,
): Promise<BundleFiles> {
  const loading = Object.entries(loaders)
    .filter(([path]) => languageOf(path) === language)
    .map(async ([path, load]) => [path, await load()] as const);
  return Object.fromEntries(await Promise.all(loading));
}

function collect(
  resources: Resource,
  namespace: string,
  pattern: RegExp,
  files: BundleFiles,
): void {
  const byLanguage: Record<string, Record<string, object>> = {};
  for (const [path, bundle] of Object.entries(files)) {
    const { language, area } = pattern.exec(path)?.groups ?? {};
    if (!language || !area) throw new Error(`${path} is not where a resource bundle belongs.`);
    const areas = (byLanguage[language] ??= {});
    areas[area] = { ...areas[area], ...bundle };
  }
  for (const [language, areas] of Object.entries(byLanguage)) {
    (resources[language] ??= {})[namespace] = areas;
  }
}

export function createCatalog(
  language: string,
  files: { platform: BundleFiles; games: BundleFiles },
): Catalog {
  const resources: Resource = {};
  collect(resources, 'platform', PLATFORM_BUNDLE, files.platform);
  collect(resources, 'games', GAME_BUNDLE, files.games);

  const gameIds = Object.keys(resources[DEFAULT_LANGUAGE]?.games ?? {});

  const i18n = createInstance();
  void i18n.init({
    lng: language,
    fallbackLng: DEFAULT_LANGUAGE,
    resources,
    defaultNS: 'platform',
    initAsync: false,
    // Svelte escapes whatever it shows, so escaping here would show entities.
    interpolation: { escapeValue: false },
  });

  // Four digits, such as a rating, stay in one group.
  const numbers = new Intl.NumberFormat(language, { useGrouping: 'min2' });
  const lookUp = (ns: string, key: string, values: Parameters<Translate>[1] = {}): string => {
    const replace = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        typeof value === 'number' ? numbers.format(value) : value,
      ]),
    );
    return typeof values.count === 'number'
      ? i18n.t(key, { ns, replace, count: values.count })
      : i18n.t(key, { ns, replace });
  };

  return {
    language,
    t: (key, values) => lookUp('platform', key, values),
    tGame: (gameId) => (key, values) => lookUp('games', `${gameId}.${key}`, values),
    tRefusal({ code, message, details }, gameId) {
      const platform = [{ ns: 'platform', key: `errors.${code}` }];
      const inGame = (id: string): { ns: string; key: string } => ({
        ns: 'games',
        key: `${id}.refusals.${code}`,
      });
      const places =
        gameId === undefined
          ? [...platform, ...gameIds.map(inGame)]
          : [inGame(gameId), ...platform];
      const count = typeof details?.count === 'number' ? details.count : undefined;
      const found = places.find(({ ns, key }) => i18n.exists(key, { ns, count }));
      // A newer server may refuse for a reason that this client has no words for.
      return found ? lookUp(found.ns, found.key, details) : message;
    },
    keysOfGame(gameId, key) {
      const part: unknown = i18n.getResource(DEFAULT_LANGUAGE, 'games', `${gameId}.${key}`);
      return typeof part === 'object' && part ? Object.keys(part) : [];
    },
  };
}
