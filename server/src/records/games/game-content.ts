import { SecureRandom } from '#shared/kit/random';
import type { Refusal } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import type { InstalledGame } from './catalog.ts';

/** Gives the content that a game's new matches use. */
export type ContentLoader = (game: InstalledGame) => Promise<unknown>;

/** Holds each game's current content, and checks against it what players ask to bring. */
export class GameContent {
  private readonly contents = new Map<InstalledGame, unknown>();

  constructor(private readonly loadContent: ContentLoader) {}

  /** Call before seating anyone, since another process may have changed the content. */
  async refresh(game: InstalledGame): Promise<void> {
    if (game.handler.library) this.contents.set(game, await this.loadContent(game));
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
