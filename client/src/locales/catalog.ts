import { createInstance, type Resource, type ResourceKey } from 'i18next';
import type { Translate } from '#shared/bridge/funday-bridge';
import type { Refusal } from '#shared/kit/rules';

export const DEFAULT_LANGUAGE = 'en';
const PLATFORM_BUNDLE = /(?<language>[^/]+)\/(?<area>[^/]+)\.json$/;
const GAME_BUNDLE = /games\/(?<area>[^/]+)\/client\/src\/lib\/locales\/(?<language>[^/]+)\.json$/;

/** Resource bundles by their file's path. */
export type BundleFiles = Record<string, ResourceKey>;

/** Every string of one language. What the language lacks comes from the default one. */
export interface Catalog {
  language: string;
  /** A key starts with its bundle's file name: `menu.play` is `play` in `menu.json`. */
  t: Translate;
  tGame(gameId: string): Translate;
  tRefusal(refusal: Refusal): string;
}

/** The language that a bundle's path names. */
export function languageOf(path: string): string | undefined {
  return (GAME_BUNDLE.exec(path) ?? PLATFORM_BUNDLE.exec(path))?.groups?.language;
}

/** Fetches the bundles of one language, and no others. */
export async function loadBundles(
  language: string,
  loaders: Record<string, () => Promise<ResourceKey>>,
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
  const byLanguage: Record<string, Record<string, ResourceKey>> = {};
  for (const [path, bundle] of Object.entries(files)) {
    const { language, area } = pattern.exec(path)?.groups ?? {};
    if (!language || !area) throw new Error(`${path} is not where a resource bundle belongs.`);
    (byLanguage[language] ??= {})[area] = bundle;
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
    tRefusal({ code, message, details }) {
      const key = `errors.${code}`;
      // A newer server may refuse for a reason that this client has no words for.
      return i18n.exists(key) ? lookUp('platform', key, details) : message;
    },
  };
}
