import type { Translate } from '#shared/bridge/funday-bridge';
import type { Refusal } from '#shared/kit/rules';
import {
  createCatalog,
  DEFAULT_LANGUAGE,
  languageOf,
  loadBundles,
  type BundleFiles,
} from './catalog.ts';
import { codeOfLanguageFile, codeProblem, ownNameOf, unpackLanguage } from './language-file.ts';

export interface Language {
  code: string;
  /** In that language itself. */
  name: string;
}

const names = import.meta.glob<string>('./*/language.json', { eager: true, import: 'name' });

// The default language stands in for one that cannot be fetched. The page brings what the menu says.
const builtIn = {
  platform: import.meta.glob<object>('./en/{common,menu}.json', {
    eager: true,
    import: 'default',
  }),
  games: {},
};
const onDemand = import.meta.glob<object>(['./*/*.json', '!./en/*', '!**/language.json'], {
  import: 'default',
});
let gameBundles = (_language: string): Promise<BundleFiles> => Promise.resolve({});

const added = new Map(
  Object.entries(
    import.meta.glob<Record<string, unknown>>('../../languages/*.json', { import: 'default' }),
  ).flatMap(([path, load]) => {
    const code = codeOfLanguageFile(path);
    const problem = codeProblem(code);
    if (problem) console.error(`A language is left out: ${problem}`);
    return problem ? [] : [[code, load] as const];
  }),
);

const builtInLanguages = Object.entries(names).flatMap(([path, name]) => {
  const code = languageOf(path);
  return code === undefined || added.has(code) ? [] : [{ code, name }];
});

export const languages: readonly Language[] = [
  ...builtInLanguages,
  ...[...added.keys()].map((code) => ({ code, name: ownNameOf(code) })),
];

/** A signal, so that text on the screen follows whichever catalog is current. */
let catalog = $state.raw(createCatalog(DEFAULT_LANGUAGE, builtIn));
let wanted = DEFAULT_LANGUAGE;

/** The present language's own bundles. */
let translated = { platform: {}, games: {} };

function use(language: string): void {
  catalog = createCatalog(language, {
    platform: { ...builtIn.platform, ...translated.platform },
    games: { ...builtIn.games, ...translated.games },
  });
}

/** Adds bundles of the default language that do not come with the page. */
export function addBuiltIn(platform: BundleFiles): void {
  Object.assign(builtIn.platform, platform);
  use(catalog.language);
}

/** The games' strings come with the first screen that shows a game. */
export async function setGameBundles(load: typeof gameBundles): Promise<void> {
  gameBundles = load;
  builtIn.games = await load(DEFAULT_LANGUAGE);
  await show(wanted).catch(() => show((wanted = DEFAULT_LANGUAGE)));
}

/** An unknown code means the default. Rejects, and changes nothing, if the bundles do not load. */
export async function setLanguage(code: string): Promise<void> {
  const language = languages.some((known) => known.code === code) ? code : DEFAULT_LANGUAGE;
  wanted = language;
  if (catalog.language !== language) await show(language);
}

async function show(language: string): Promise<void> {
  const load = gameBundles;
  const [platform, games, file = {}] = await Promise.all([
    loadBundles(language, onDemand),
    load(language),
    added.get(language)?.(),
  ]);
  if (wanted !== language || load !== gameBundles) return;
  const whole = unpackLanguage(language, file);
  translated = {
    platform: { ...platform, ...whole.platform },
    games: { ...games, ...whole.games },
  };
  use(language);
}

export const t: Translate = (key, values) => catalog.t(key, values);

export function tGame(gameId: string): Translate {
  return (key, values) => catalog.tGame(gameId)(key, values);
}

export function tRefusal(refusal: Refusal, gameId?: string): string {
  return catalog.tRefusal(refusal, gameId);
}

export function keysOfGame(gameId: string, key: string): string[] {
  return catalog.keysOfGame(gameId, key);
}

export function currentLanguage(): string {
  return catalog.language;
}
