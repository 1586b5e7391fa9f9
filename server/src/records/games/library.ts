import type { Documents, Library } from '#shared/kit/match-handler';
import { Refused } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/database';
import { decodeText } from '#server/platform/files/text-file';
import { StoredDocuments, THE_GAME } from '../documents/stored-documents.ts';
import { findGame, type InstalledGame } from './catalog.ts';

/** One transaction on a game's own documents. Those of several processes take turns. */
export function changeLibrary<Result>(
  database: Database,
  game: string,
  work: (shared: Documents) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (queries) => {
    if (queries.dataSource.options.type === 'postgres') {
      await queries.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`library ${game}`]);
    }
    return work(new StoredDocuments(queries, { game, owner: THE_GAME }));
  });
}

/** Stores each game's shipped content. */
export async function installLibraries(
  database: Database,
  games: readonly InstalledGame[],
): Promise<void> {
  for (const { manifest, handler } of games) {
    const { library } = handler;
    if (library) await changeLibrary(database, manifest.id, (shared) => library.install(shared));
  }
}

const MAX_MEGABYTES = 4;
export const MAX_CONTENT_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** An operator's file, on its way into a game's library. */
interface ContentFile {
  game: string;
  library: Library;
  text: string;
}

/** @param read gives the file's bytes, or enough of them to show that there are too many */
export async function readContentFile(
  games: readonly InstalledGame[],
  id: string,
  read: () => Promise<Buffer> | Buffer,
): Promise<ContentFile> {
  const { manifest, handler } = findGame(games, id.toLowerCase());
  const { library } = handler;
  if (!library) throw new Refused('no_content', { title: manifest.metadata.title });
  const bytes = await read();
  if (bytes.length > MAX_CONTENT_BYTES) {
    throw new Refused('file_too_large', { megabytes: MAX_MEGABYTES });
  }
  return { game: manifest.id, library, text: decodeText(bytes) };
}

/** Takes the file whole or refuses it. @returns a line that says what it did */
export function importContentFile(
  database: Database,
  { game, library, text }: ContentFile,
): Promise<string> {
  return changeLibrary(database, game, async (shared) => {
    const result = await library.importFile(text, shared);
    if ('answer' in result) return result.answer;
    throw new Refused(result.refusal);
  });
}
