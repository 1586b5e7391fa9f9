import { SecureRandom } from '#shared/kit/random';
import type { Refusal } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import type { Database } from '#server/platform/database/connection';
import { StoredDocuments, THE_GAME } from '../documents/stored-documents.ts';
import type { InstalledGame } from './catalog.ts';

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
