import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { manifestShape } from '#shared/kit/manifest';
import { RESERVED_IDS } from '#server/records/games/catalog';
import { filesUnder, ROOT } from '../setup/files.js';
import { TEMPLATE } from './find-games.ts';

const titleOf = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** Why a new game cannot have this id in this folder, if it cannot. */
export function idProblem(parent: string, id: string): string | undefined {
  if (!manifestShape.shape.id.safeParse(id).success) {
    return `${JSON.stringify(id)} cannot be an id. Use up to 32 lower-case letters, digits and single hyphens, starting with a letter.`;
  }
  if (RESERVED_IDS.includes(id)) return `"${id}" is reserved by the platform. Choose another id.`;
  if ([parent, join(ROOT, 'games')].some((folder) => existsSync(join(folder, id))))
    return `${id} exists already. Choose another id.`;
  return undefined;
}

/** Copies a template to `<parent>/<id>`, under that id and a title made from it. @param words further text to replace */
export function copyTemplate(
  parent: string,
  id: string,
  turns: boolean,
  words: Record<string, string>,
): void {
  const own = turns ? `${TEMPLATE}-turns` : TEMPLATE;
  const docs = filesUnder(ROOT, TEMPLATE).filter((file) => file.endsWith('.md'));
  for (const [template, files] of [
    [TEMPLATE, docs],
    [own, filesUnder(ROOT, own)],
  ] as const) {
    for (const file of files) {
      const path = join(parent, id, file.slice(template.length));
      let text = readFileSync(join(ROOT, file), 'utf8');
      for (const [word, own] of Object.entries({
        ...words,
        'game-id': id,
        'Game Title': titleOf(id),
      }))
        text = text.replaceAll(word, own);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
}
