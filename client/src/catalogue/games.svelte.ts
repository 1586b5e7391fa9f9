import builtInEntries from 'virtual:game-entries';
import builtIn from 'virtual:game-listings';
import type { GameClient } from '#shared/bridge/game-client';
import type { GameEntry } from '#shared/bridge/game-entry';
import type { Catalogue } from '#shared/protocol/packages';
import type { Desktop } from '../desktop/desktop.svelte.ts';
import { setGameBundles } from '../locales/translate.svelte.ts';
import { bundlesOf, listingOf, type ListedGame } from './listed-game.ts';

/** The server's last answer is kept, so that its games can be practised without it. */
const KEY = 'arcadehub.catalogue';
/** How long a silent server may hold the page up. */
const TIMEOUT_MS = 2500;

interface Source {
  serverUrl: string;
  desktop: Desktop | undefined;
}

let catalogue = $state.raw<Catalogue>();
let source: Source = { serverUrl: '', desktop: undefined };
const listed = $derived([...builtIn, ...(catalogue?.added.map(listingOf) ?? [])]);
/** By hash. */
const packages: Record<string, Promise<GameEntry> | undefined> = {};

async function fetchCatalogue({ serverUrl, desktop }: Source): Promise<string | null> {
  if (!serverUrl) return null;
  const storage = desktop?.storage ?? ((): Storage => localStorage);
  const answer = await fetch(`${serverUrl}/api/catalogue`, {
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const text = answer?.ok ? await answer.text() : null;
  try {
    if (text !== null) storage().setItem(KEY, text);
    return text ?? storage().getItem(KEY);
  } catch {
    return text;
  }
}

/** Asks the server which games it has, and takes up their strings. */
export async function loadCatalogue(from = source): Promise<void> {
  source = from;
  const text = await fetchCatalogue(from);
  if (source !== from) return;
  const next = text === null ? undefined : (JSON.parse(text) as Catalogue);
  if (catalogue && JSON.stringify(catalogue) === text) return;
  const all = [...builtIn, ...(next?.added.map(listingOf) ?? [])];
  await setGameBundles((language) => bundlesOf(all, language));
  catalogue = next;
}

/** Those that can be played. */
export function listGames(): ListedGame[] {
  return listed.filter(({ manifest }) => catalogue?.playable.includes(manifest.id) ?? true);
}

/** A removed one too, for its results and replays. */
export function findGame(id: string | undefined): ListedGame | undefined {
  return listed.find(({ manifest }) => manifest.id === id);
}

async function openPackage(id: string, hash: string): Promise<GameEntry> {
  const { serverUrl, desktop } = source;
  const { fetchVerified, loadPackage } = await import('./load-package.ts');
  if (!desktop) return loadPackage((name) => `${serverUrl}/api/packages/${hash}/${name}`);
  await desktop.admit(id, hash);
  return loadPackage(await fetchVerified(serverUrl, hash));
}

/** @param hash of the version wanted, when that may not be the latest */
async function entryOf(id: string, hash = findGame(id)?.hash): Promise<GameEntry> {
  if (hash === undefined) {
    const entry = builtInEntries[id];
    if (!entry) throw new Error(`There is no game called ${id}.`);
    return entry;
  }
  return (packages[hash] ??= openPackage(id, hash).catch((error: unknown) => {
    packages[hash] = undefined;
    throw error;
  }));
}

export async function loadGameClient(id: string, hash?: string): Promise<GameClient> {
  return (await entryOf(id, hash)).client();
}

/** A game that is played by pointing has no actions. The desktop app runs no added game for the sake of its settings. */
export async function loadControls(
  id: string,
): Promise<Required<Awaited<ReturnType<GameEntry['controls']>>>> {
  const isWithheld = source.desktop && findGame(id)?.hash !== undefined;
  const { actions = [], preferences = [] } = isWithheld ? {} : await (await entryOf(id)).controls();
  return { actions, preferences };
}

/** Undefined unless the game's manifest lists the page. */
export function pageLoader(
  id: string,
  page: string,
): (() => Promise<Awaited<ReturnType<GameEntry['pages'][string]>> | undefined>) | undefined {
  return findGame(id)?.manifest.pages.includes(page)
    ? async () => (await entryOf(id)).pages[page]?.()
    : undefined;
}

/** Undefined for a game to which players bring nothing. */
export function pickerLoader(
  id: string,
): (() => Promise<Awaited<ReturnType<Required<GameEntry>['picker']>> | undefined>) | undefined {
  return findGame(id)?.hasPicker ? async () => (await entryOf(id)).picker?.() : undefined;
}
