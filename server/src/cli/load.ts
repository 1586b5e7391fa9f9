import { databaseOptionsOf, openDatabase } from '../database/database.ts';
import { discoverGames, findGame } from '../games/catalog.ts';
import { changeLibrary } from '../games/libraries.ts';
import type { Settings } from '../settings.ts';
import { decodeText } from '../text-file.ts';
import { printable } from './printable.ts';
import { readBounded } from './read-bounded.ts';

const MOST_MEGABYTES = 4;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

/** Loads a content file into a game's library, and says what it did. Throws when it is refused. */
export async function load(settings: Settings, id: string, path: string): Promise<string> {
  const { manifest, handler } = findGame(await discoverGames(), id.toLowerCase());
  const { library } = handler;
  if (!library) throw new Error(`${manifest.metadata.title} has no content to load.`);
  const bytes = await readBounded(path, MOST_BYTES);
  if (bytes.length > MOST_BYTES) throw new Error(`This file is larger than ${MOST_MEGABYTES} MB.`);
  const text = decodeText(bytes);

  const database = await openDatabase(databaseOptionsOf(settings));
  try {
    return await changeLibrary(database, manifest.id, async (shared) => {
      const result = await library.importFile(text, shared);
      if ('answer' in result) return result.answer;
      throw new Error(result.refusal.message.split('\n').map(printable).join('\n'));
    });
  } finally {
    await database.close();
  }
}
