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

  const lookUp = (ns: string, key: string, values: Parameters<Translate>[1] = {}): string =>
    typeof values.count === 'number'
      ? i18n.t(key, { ns, replace: values, count: values.count })
      : i18n.t(key, { ns, replace: values });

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
