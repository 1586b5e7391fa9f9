import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { manifestShape, type Manifest } from '#shared/kit/manifest';
import type { MatchHandler } from '#shared/kit/match-handler';
import { Refused } from '#shared/protocol/errors';
import { messageOf } from '#server/platform/files/errors';
import { describeProblem } from '#server/platform/http/describe-problem';

export interface InstalledGame {
  manifest: Manifest;
  handler: MatchHandler;
  /** For one that was added: its package's hash, and its server's half. */
  packed?: { hash: string; code: string };
}

const GAMES_FOLDER = new URL('../../../../games/', import.meta.url);
/** `.ts` in a checkout, `.js` once built. */
const MODULE_EXTENSION = extname(import.meta.url);
/** The names of the rooms that are not a game's. */
export const RESERVED_IDS = ['lobby', 'queue'];

function isHandlerModule(module: unknown): module is { default: MatchHandler } {
  if (typeof module !== 'object' || module === null || !('default' in module)) return false;
  const handler = module.default;
  return typeof handler === 'object' && handler !== null && 'rules' in handler;
}

/** Every game comes in through here, whatever folder or package its two parts are from. */
export function asGame(id: string, manifestJson: unknown, module: unknown): InstalledGame {
  const manifest = manifestShape.safeParse(manifestJson);
  if (!manifest.success) throw new Error(`funday-plugin.json: ${describeProblem(manifest.error)}`);
  if (RESERVED_IDS.includes(id)) throw new Error('that id is reserved');
  if (!isHandlerModule(module)) throw new Error('match-handler.ts exports no MatchHandler');
  if (manifest.data.id !== id || module.default.rules.id !== id) {
    throw new Error("the manifest's id and the rules' id must both be the folder's name");
  }
  return { manifest: manifest.data, handler: module.default };
}

export async function loadGame(id: string): Promise<InstalledGame> {
  const text = await readFile(new URL(`${id}/funday-plugin.json`, GAMES_FOLDER), 'utf8');
  return asGame(
    id,
    JSON.parse(text),
    await import(new URL(`${id}/server/match-handler${MODULE_EXTENSION}`, GAMES_FOLDER).href),
  );
}

export async function builtInIds(): Promise<string[]> {
  return (await readdir(GAMES_FOLDER))
    .sort()
    .filter((id) => existsSync(new URL(`${id}/funday-plugin.json`, GAMES_FOLDER)));
}

/** The games under `games/`. @param broken gets why each of the others was left out */
export async function discoverGames(broken = new Map<string, string>()): Promise<InstalledGame[]> {
  const games: InstalledGame[] = [];
  for (const id of await builtInIds())
    await loadGame(id).then(
      (game) => games.push(game),
      (error: unknown) => broken.set(id, messageOf(error)),
    );
  return games;
}

const MAX_ID_CHARACTERS_ECHOED = 40;

/** The game that a request names. */
export function findGame(games: readonly InstalledGame[], id: string): InstalledGame {
  const game = games.find(({ manifest }) => manifest.id === id);
  if (!game) throw new Refused('game_not_found', { game: id.slice(0, MAX_ID_CHARACTERS_ECHOED) });
  return game;
}
