import pLimit from 'p-limit';
import { IsNull, Not } from 'typeorm';
import type { Database } from '#server/platform/database/connection';
import type { Topic } from '#server/platform/sockets/topic';
import type { Cancel } from '#server/platform/time/clock';
import { ClassEntity } from './class-entities.ts';

/** Which classes are frozen, kept in memory so that a room need not wait for the database. */
export class Freezes {
  private frozen = new Set<string>();
  private readonly listeners = new Set<() => void>();
  /** Reads take turns, so the latest wins. */
  private readonly reads = pLimit(1);

  constructor(
    private readonly database: Database,
    private readonly changes: Topic<null>,
  ) {
    // The next periodic `reload` makes up for a failure.
    changes.listen(() => void this.reload().catch(() => undefined));
  }

  includesAny(classes: readonly string[] = []): boolean {
    return classes.some((id) => this.frozen.has(id));
  }

  /** Differs whenever the frozen classes do. */
  get key(): string {
    return [...this.frozen].sort().join();
  }

  listen(listener: () => void): Cancel {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Call once a change is stored. */
  async changed(): Promise<void> {
    await this.reload();
    this.changes.publish(null);
  }

  reload(): Promise<void> {
    return this.reads(async () => {
      const rows = await this.database.read((queries) =>
        queries.findBy(ClassEntity, { frozen: Not(IsNull()) }),
      );
      this.frozen = new Set(rows.map(({ id }) => id));
      for (const listener of this.listeners) listener();
    });
  }
}
