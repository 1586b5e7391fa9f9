import { Refused } from '#shared/protocol/errors';
import { LEASE_HOLDERS } from '#server/platform/cluster/process-entity';
import type { Queries } from '#server/platform/database/connection';
import { TournamentEntity, type TournamentRow } from './tournament-entities.ts';

/** The right to direct a tournament, for as long as nobody has taken it over. */
export type Mandate = Pick<TournamentRow, 'id' | 'epoch'>;

/** Another director has taken over. Nothing was changed, so the caller may ask that one. */
export class Deposed extends Refused {
  constructor() {
    super('room_unavailable');
  }
}

/** @returns undefined when another process that holds a lease owns it, or was first */
export async function claim(
  queries: Queries,
  { id, epoch }: Mandate,
  owner: string,
): Promise<Mandate | undefined> {
  const { affected } = await queries
    .createQueryBuilder()
    .update(TournamentEntity)
    .set({ owner, epoch: epoch + 1 })
    .where({ id, epoch })
    .andWhere(`(owner IS NULL OR owner = :owner OR owner NOT IN (${LEASE_HOLDERS}))`, { owner })
    .execute();
  return affected ? { id, epoch: epoch + 1 } : undefined;
}

export async function confirm(queries: Queries, mandate: Mandate): Promise<void> {
  if (!(await queries.existsBy(TournamentEntity, mandate))) throw new Deposed();
}

/** Begins a save. It locks the row, so that no takeover comes before the end of the transaction. */
export async function writeStatus(
  queries: Queries,
  mandate: Mandate,
  status: TournamentRow['status'],
): Promise<void> {
  const { affected } = await queries.update(TournamentEntity, mandate, { status });
  if (!affected) throw new Deposed();
}
