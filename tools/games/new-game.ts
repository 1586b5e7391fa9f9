import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RESERVED_IDS } from '#server/records/games/catalog';
import { manifestShape } from '#shared/kit/manifest';
import { filesUnder } from '../setup/files.js';
import { TEMPLATE } from './find-games.ts';

const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** Why a new game cannot have this id, if it cannot. */
export function idProblem(root: string, id: string): string | undefined {
  if (!manifestShape.shape.id.safeParse(id).success) {
    return `${JSON.stringify(id)} cannot be an id. Use up to 32 lower-case letters, digits and single hyphens, starting with a letter.`;
  }
  if (RESERVED_IDS.includes(id)) return `"${id}" is reserved by the platform. Choose another id.`;
  if (existsSync(join(root, 'games', id))) return `games/${id} exists already. Choose another id.`;
  return undefined;
}

/** Copies the template to `games/<id>`, under that id and a title made from it. */
export function copyTemplate(root: string, id: string): void {
  for (const file of filesUnder(root, TEMPLATE)) {
    const path = join(root, 'games', id, file.slice(TEMPLATE.length));
    const text = readFileSync(join(root, file), 'utf8');
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replaceAll('game-id', id).replaceAll('Game Title', titleOf(id)));
  }
}
