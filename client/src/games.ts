import type { Component } from 'svelte';
import type { ActionDefinition } from '#shared/bridge/action-definition';
import type { GameClient } from '#shared/bridge/game-client';
import type { LoadoutPickerProps, PageProps } from '#shared/bridge/game-page';
import type { Preference } from '#shared/bridge/preference';
import type { Manifest } from '#shared/kit/manifest';

/** A game as the menus know it, before any of its code has loaded. */
export interface ListedGame {
  manifest: Manifest;
  /** The address of its picture. */
  cover: string | undefined;
}

/** What the menus take from a game's `lib/controls.ts`. */
interface Controls {
  actions: readonly ActionDefinition[];
  preferences: readonly Preference[];
}

// The server checks every manifest when it starts, so the page needs no parser for them.
const manifests = import.meta.glob<Omit<Manifest, 'pages'> & Partial<Manifest>>(
  '../../games/*/funday-plugin.json',
  {
    eager: true,
    import: 'default',
  },
);
const covers = import.meta.glob<string>('../../games/*/client/src/lib/cover.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
const controls = import.meta.glob<Partial<Controls>>('../../games/*/client/src/lib/controls.ts');
const entryPoints = import.meta.glob<GameClient>(
  ['../../games/*/client/src/*.ts', '../../games/*/client/src/bridge/*.ts', '!**/*.test.ts'],
  { import: 'default' },
);

const pages = import.meta.glob<{ default: Component<PageProps> }>(
  '../../games/*/client/src/components/pages/*.svelte',
);
const pickers = import.meta.glob<Component<LoadoutPickerProps>>(
  '../../games/*/client/src/components/loadout-picker.svelte',
  { import: 'default' },
);

function inGame(id: string, path: string): string {
  return `../../games/${id}/${path.replace(/^\.\//, '')}`;
}

export const games: readonly ListedGame[] = Object.values(manifests).map((manifest) => ({
  manifest: { pages: [], ...manifest },
  cover: covers[inGame(manifest.id, 'client/src/lib/cover.svg')],
}));

export function findGame(id: string | undefined): ListedGame | undefined {
  return games.find(({ manifest }) => manifest.id === id);
}

/** Loads none of the game's rules or drawing. A game that is played by pointing has no actions. */
export async function loadControls(id: string): Promise<Controls> {
  const loaded = await controls[inGame(id, 'client/src/lib/controls.ts')]?.();
  return { actions: loaded?.actions ?? [], preferences: loaded?.preferences ?? [] };
}

/** Undefined unless the game's manifest lists the page. */
export function pageLoader(id: string, page: string): (typeof pages)[string] | undefined {
  if (!findGame(id)?.manifest.pages.includes(page)) return undefined;
  return pages[inGame(id, `client/src/components/pages/${page}.svelte`)];
}

/** Undefined for a game to which players bring nothing. */
export function pickerLoader(id: string): (typeof pickers)[string] | undefined {
  return pickers[inGame(id, 'client/src/components/loadout-picker.svelte')];
}

export async function loadGameClient(id: string): Promise<GameClient> {
  const game = findGame(id);
  if (!game) throw new Error(`There is no game called ${id}.`);
  const { entryPoint } = game.manifest;
  const load = entryPoints[inGame(id, entryPoint)];
  if (!load) {
    throw new Error(
      `The entryPoint of ${id}, ${entryPoint}, is no .ts file in client/src or client/src/bridge.`,
    );
  }
  return load();
}
