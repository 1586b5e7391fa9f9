import { decodeText } from '#shared/files/decode-text';
import type { Documents, Library } from '#shared/kit/match-handler';
import { SecureRandom } from '#shared/kit/random';
import { Refused, type Refusal } from '#shared/protocol/errors';
import { advisoryLock, type Database } from '#server/platform/database/connection';
import { StoredDocuments, THE_GAME } from '../documents/subject.ts';
import { findGame, type InstalledGame } from './catalog.ts';

/** Holds each game's current content, and checks against it what players ask to bring. */
export class GameContent {
  private readonly contents = new Map<InstalledGame, unknown>();

  constructor(private readonly database: Database) {}

  /** Call before seating anyone, since another process may have changed the content. */
  async refresh(game: InstalledGame): Promise<void> {
    const { library } = game.handler;
    if (!library) return;
    const scope = { game: game.manifest.id, owner: THE_GAME };
    this.contents.set(
      game,
      await this.database.read((queries) => library.load(new StoredDocuments(queries, scope))),
    );
  }

  contentOf(game: InstalledGame): unknown {
    return this.contents.get(game) ?? game.handler.content;
  }

  refusalOf(game: InstalledGame, loadout: unknown, settings: unknown): Refusal | undefined {
    const terms = { settings, content: this.contentOf(game), random: new SecureRandom() };
    const choice = game.handler.chooseLoadout?.(loadout, terms);
    return choice && 'refusal' in choice ? choice.refusal : undefined;
  }

  /** Throws the game's own refusal of a loadout. */
  check(game: InstalledGame, loadout: unknown, settings: unknown): void {
    const refusal = this.refusalOf(game, loadout, settings);
    if (refusal) throw new Refused(refusal);
  }
}

/** One transaction on a game's own documents. Those of several processes take turns. */
export function changeLibrary<Result>(
  database: Database,
  game: string,
  work: (shared: Documents) => Promise<Result>,
): Promise<Result> {
  return database.transaction(async (queries) => {
    await advisoryLock(queries, `library ${game}`);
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
  const text = decodeText(bytes);
  if (text.includes('\uFFFD')) throw new Refused('not_utf8');
  return { game: manifest.id, library, text };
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
