import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifestShape, type Manifest } from '#shared/kit/manifest';

/** The game that `game:new` copies. */
export const TEMPLATE = 'tools/games/template';

/** The manifest of each game in a checkout. */
export function findManifests(root: string): Manifest[] {
  return readdirSync(join(root, 'games'))
    .map((id) => join(root, 'games', id, 'funday-plugin.json'))
    .filter((path) => existsSync(path))
    .map((path) => manifestShape.parse(JSON.parse(readFileSync(path, 'utf8'))));
}
