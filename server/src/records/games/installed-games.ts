import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Not } from 'typeorm';
import { unpackGame, type PackageFiles } from '#shared/files/game-package';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { listingShape, type AddedGame, type Catalogue } from '#shared/protocol/packages';
import { isOutage } from '#server/platform/database/failures';
import { messageOf } from '#server/platform/files/errors';
import type { Platform } from '#server/platform/platform';
import { asGame, findGame, type InstalledGame } from './catalog.ts';
import { installLibraries } from './game-content.ts';
import { runBundle, textIn } from './load-package.ts';
import { PackageEntity } from './packages.ts';

type Listener = (id: string, game: InstalledGame | undefined) => Promise<void> | void;

/** The games of this process: its own, and those in the database, which come and go while it runs. */
export class InstalledGames {
  private added: AddedGame[] = [];
  private known = '';
  private readonly versions = new Map<string, InstalledGame>();
  private readonly listeners: Listener[] = [];
  private readonly syncs = pLimit(1);
  private readonly unpacked = new LRUCache<string, { archive: Buffer; files: PackageFiles }>({
    maxSize: 2 * (LIMITS.packageBytes + LIMITS.unpackedBytes),
    sizeCalculation: ({ archive, files }) =>
      [...files.values()].reduce((sum, { length }) => sum + length, archive.length),
    fetchMethod: async (hash) => {
      const row = await this.parts.database.read((queries) =>
        queries.findOneBy(PackageEntity, { hash }),
      );
      return row ? { archive: row.archive, files: await unpackGame(row.archive) } : undefined;
    },
  });

  /**
   * @param games those that can be played. It is changed in place, so whoever holds it is up to date.
   * @param broken by id, why a game was left out
   */
  constructor(
    readonly games: InstalledGame[],
    readonly broken: Map<string, string>,
    private readonly parts: Pick<Platform, 'database' | 'logger'>,
  ) {
    for (const [id, problem] of broken) this.leaveOut(id, problem);
  }

  get catalogue(): Catalogue {
    const playable = this.games.map(({ manifest }) => manifest.id);
    return { playable, added: this.added };
  }

  /** Hears each game that comes, changes or goes. */
  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  async contentsOf(hash: string): Promise<{ archive: Buffer; files: PackageFiles }> {
    const contents = /^[\da-f]{64}$/.test(hash) ? await this.unpacked.fetch(hash) : undefined;
    if (!contents) throw new Refused('not_found');
    return contents;
  }

  /** The version that a match began with, though it may have been replaced since. */
  async version(id: string, hash: string | undefined): Promise<InstalledGame> {
    if (hash === undefined) return findGame(this.games, id);
    const loaded = this.versions.get(hash);
    if (loaded) return loaded;
    const { files } = await this.contentsOf(hash);
    const [{ manifest }, code] = [
      listingShape.parse(JSON.parse(textIn(files, 'listing'))),
      textIn(files, 'server'),
    ];
    const game = { ...asGame(id, manifest, runBundle(code, id)), packed: { hash, code } };
    this.versions.set(hash, game);
    return game;
  }

  /** Catches up with the database. */
  sync(): Promise<void> {
    return this.syncs(async () => {
      const { database } = this.parts;
      const wanted = {
        where: { state: Not<'replaced'>('replaced') },
        order: { game: 'ASC' },
      } as const;
      const brief = await database.read((queries) =>
        queries.find(PackageEntity, { ...wanted, select: { hash: true, state: true, game: true } }),
      );
      if (JSON.stringify(brief) === this.known) return;
      const rows = await database.read((queries) =>
        queries.find(PackageEntity, {
          ...wanted,
          select: { hash: true, state: true, game: true, listing: true },
        }),
      );
      this.added = rows.flatMap(({ hash, state, listing }) => {
        const { data } = listingShape.safeParse(JSON.parse(listing));
        return data ? { ...data, hash, removed: state === 'removed' } : [];
      });
      for (const { game, hash, state } of rows)
        await this.put(game, state === 'current' ? hash : undefined);
      this.known = JSON.stringify(brief);
    });
  }

  private async put(id: string, hash: string | undefined): Promise<void> {
    const before = this.games.find(({ manifest }) => manifest.id === id);
    if (hash === undefined && !before) this.broken.delete(id);
    if (before?.packed?.hash === hash) return;
    let game: InstalledGame | undefined;
    try {
      if (before && !before.packed)
        throw new Error('this release has a game of its own with that id');
      game = hash === undefined ? undefined : await this.version(id, hash);
      await installLibraries(this.parts.database, game ? [game] : []);
      this.broken.delete(id);
    } catch (error) {
      if (isOutage(error)) throw error;
      this.leaveOut(id, messageOf(error));
      if (!before?.packed) return;
      game = undefined;
    }
    for (const listener of this.listeners) await listener(id, game);
    this.games.splice(
      before ? this.games.indexOf(before) : this.games.length,
      Number(before !== undefined),
      ...(game ? [game] : []),
    );
  }

  private leaveOut(id: string, problem: string): void {
    this.broken.set(id, problem);
    this.parts.logger.error({ game: id }, `A game is left out: ${problem}`);
  }
}
