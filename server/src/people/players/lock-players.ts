import { In } from 'typeorm';
import type { Queries } from '#server/platform/database/connection';
import { PlayerEntity, type Player } from './player-entity.ts';

/** Locks in order of id, so that transactions with shared players take turns and never deadlock. */
export function lockPlayers(queries: Queries, ids: readonly string[]): Promise<Player[]> {
  // On SQLite the transaction already has the whole file.
  const locksRows = queries.dataSource.options.type === 'postgres';
  return queries.find(PlayerEntity, {
    where: { id: In(ids) },
    order: { id: 'ASC' },
    lock: locksRows ? { mode: 'for_no_key_update' } : undefined,
  });
}
