import type { Documents } from '#shared/kit/match-handler';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Queries } from '#server/platform/database/connection';
import { parseJson, table, text } from '#server/platform/database/table';
import type { Subject } from '#server/platform/subject';

/** The owner of the documents that are a game's own. */
export const THE_GAME = '';

export const DocumentEntity = table('documents', {
  /** A player's id, or `THE_GAME`. */
  owner: text().primary(),
  game: text().primary(),
  key: text().primary(),
  json: text(),
});

/** Both databases store such text as it is. */
const KEY_PATTERN = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

/**
 * One owner's documents in one game, within the work that `queries` belongs to. Before writing,
 * lock the player, so that writers take turns and a deleted account leaves nothing behind.
 */
export class StoredDocuments implements Documents {
  constructor(
    private readonly queries: Queries,
    private readonly scope: { game: string; owner: string },
  ) {}

  async get(key: string): Promise<unknown> {
    if (!KEY_PATTERN.test(key)) return undefined;
    const row = await this.queries.findOneBy(DocumentEntity, { ...this.scope, key });
    return row ? JSON.parse(row.json) : undefined;
  }

  /** Matched and sorted here, since the databases differ in case and collation. */
  async list(prefix: string): Promise<{ key: string; value: unknown }[]> {
    return (await this.queries.findBy(DocumentEntity, this.scope))
      .filter(({ key }) => key.startsWith(prefix))
      .sort((one, other) => (one.key < other.key ? -1 : 1))
      .map(({ key, json }) => ({ key, value: parseJson(json) }));
  }

  async put(entries: readonly { key: string; value: unknown }[]): Promise<void> {
    const texts = new Map(entries.map(({ key, value }) => [key, JSON.stringify(value)]));
    if (![...texts.keys()].every((key) => KEY_PATTERN.test(key))) {
      throw new RangeError("A document's key has 1 to 200 characters, and no control character.");
    }
    if (this.scope.owner !== THE_GAME) await this.checkRoom(texts);
    for (const [key, json] of texts) {
      const row = { ...this.scope, key, json };
      await this.queries.upsert(DocumentEntity, row, ['owner', 'game', 'key']);
    }
  }

  async delete(key: string): Promise<void> {
    if (KEY_PATTERN.test(key)) await this.queries.delete(DocumentEntity, { ...this.scope, key });
  }

  private async checkRoom(texts: ReadonlyMap<string, string>): Promise<void> {
    const held = await this.queries.find(DocumentEntity, {
      where: this.scope,
      select: { key: true },
    });
    const count = new Set([...held.map(({ key }) => key), ...texts.keys()]).size;
    const { documents, documentBytes: bytes } = LIMITS;
    if (count > documents || [...texts.values()].some((json) => Buffer.byteLength(json) > bytes)) {
      throw new Refused('storage_full', { documents, bytes });
    }
  }
}

export const documentsSubject = {
  entities: [DocumentEntity],
  async exportPlayer(database, owner) {
    const rows = await database.read((queries) =>
      queries.find(DocumentEntity, { where: { owner }, order: { game: 'ASC', key: 'ASC' } }),
    );
    return {
      documents: rows.map(({ game, key, json }) => ({ game, key, value: parseJson(json) })),
    };
  },
  erasePlayer: (queries, owner) => queries.delete(DocumentEntity, { owner }),
} satisfies Subject;
