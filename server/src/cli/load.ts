import { Refused } from '#shared/protocol/errors';
import { SUBJECTS } from '#server/main';
import { databaseOptionsOf, openDatabase } from '#server/platform/database/database';
import type { Settings } from '#server/platform/settings/settings';
import { discoverGames } from '#server/records/games/catalog';
import {
  importContentFile,
  MAX_CONTENT_BYTES,
  readContentFile,
} from '#server/records/games/library';
import { printable } from './printable.ts';
import { readBounded } from './read-bounded.ts';

/** Loads a content file into a game's library, and says what it did. Throws when it is refused. */
export async function load(settings: Settings, id: string, path: string): Promise<string> {
  const file = await readContentFile(await discoverGames(), id, () =>
    readBounded(path, MAX_CONTENT_BYTES),
  );
  const database = await openDatabase(databaseOptionsOf(settings, SUBJECTS));
  try {
    return await importContentFile(database, file);
  } catch (cause) {
    if (!(cause instanceof Refused)) throw cause;
    throw new Error(cause.message.split('\n').map(printable).join('\n'), { cause });
  } finally {
    await database.close();
  }
}
