import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_FOLDER } from '#client/locales/language-file';
import { findManifests, TEMPLATE } from '../games/find-games.ts';
import { filesUnder, isForTests } from '../setup/files.js';

const PLATFORM = [
  'shared',
  'server',
  'client',
  'migrations',
  'tools',
  'electron/src',
  'electron/packaging',
];
const CODE = /\.(ts|js|svelte|json|css|html)$/;
/** The names of a socket's events are its library's, and the answer to a ping shares one with a game. */
const EVENT_NAME = /\.on\('[a-z]+'/g;

/** Where a file speaks of blocking players, that word's plural is no game, unless it is written as a title or a folder. */
const ABOUT_BLOCKING = /friend|blocked|contacts|amig/i;
const PLURAL_OF_BLOCK = /(?<!games\/)block[s]|(?<=[a-z])Block[s]/g;

/** `drawChessBoard` and `CHESS_BOARD` both hold ` chess board `. */
function wordsOf(text: string): string {
  const spaced = text.replace(/([a-z0-9])([A-Z])/g, '$1 $2').toLowerCase();
  return ` ${spaced.replace(/[^a-z0-9]+/g, ' ').trim()} `;
}

/** Each place where a platform file, tests and translations aside, names a game in its path or its text. */
export function findGameNames(
  root: string,
  ids: readonly string[] = findManifests(root).map(({ id }) => id),
): string[] {
  const complaints = (place: string, text: string): string[] => {
    const words = wordsOf(text.replace(EVENT_NAME, ''));
    return ids
      .filter((id) => words.includes(wordsOf(id)))
      .map((id) => `${place} names the game "${id}". Move this into games/${id}/, or reword it.`);
  };
  return PLATFORM.flatMap((folder) => filesUnder(root, folder))
    .filter((file) => CODE.test(file) && !isForTests(file))
    .filter((file) => !file.startsWith(TEMPLATE) && !file.startsWith(`${LANGUAGE_FOLDER}/`))
    .flatMap((file) => {
      const text = readFileSync(join(root, file), 'utf8');
      const lines = (ABOUT_BLOCKING.test(text) ? text.replace(PLURAL_OF_BLOCK, '') : text).split(
        '\n',
      );
      return [
        ...complaints(file, file),
        ...lines.flatMap((line, index) => complaints(`${file}:${index + 1}`, line)),
      ];
    });
}
