import type { PlayerExport } from '#shared/protocol/players';
import type { Database, Queries, Tables } from './database/connection.ts';
import type { Route } from './http/route.ts';

/** What a folder adds to the server. It is usually in the folder's `subject.ts`, and listed in `main.ts`. */
export interface Subject extends Tables {
  /** Its calls on the public port, given the parts that they use. */
  routes?(parts: never): Route[];
  /** Its fields of `GET /api/me/export`. */
  exportPlayer?(database: Database, playerId: string): Promise<Partial<PlayerExport>>;
  /** Deletes what it has kept for long enough. It is called at the start, and every hour. */
  expire?(queries: Queries, now: number): Promise<unknown>;
  /** Refuses when the player cannot be deleted yet. */
  checkErasure?(queries: Queries, playerId: string): Promise<void>;

  /** Forgets a locked player, where no foreign key does. Higher subjects go first. */
  erasePlayer?(queries: Queries, playerId: string): Promise<unknown>;
  /** Changes the copies that it keeps of a locked player's name. */
  renamePlayer?(queries: Queries, playerId: string, username: string): Promise<unknown>;
}
