import type { Documents } from '#shared/kit/match-handler';
import type { Database } from '#server/platform/database/database';
import { THE_GAME } from '../documents/document-entity.ts';
import { StoredDocuments } from '../documents/stored-documents.ts';
import type { InstalledGame } from './catalog.ts';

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

/** The content that a game's new matches use. */
export async function loadContent(
  database: Database,
  { manifest, handler: { library, content } }: InstalledGame,
): Promise<unknown> {
  if (!library) return content;
  const scope = { game: manifest.id, owner: THE_GAME };
  return database.read((queries) => library.load(new StoredDocuments(queries, scope)));
}
