import { In } from 'typeorm';
import type { Page } from '#shared/protocol/paging';
import type { PlayerExport } from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import { EntrantEntity, loadoutOf, planOf, TournamentEntity } from './tournament-entities.ts';

/** The tournaments that a player hosts or has entered, newest first. */
export async function exportTournaments(
  queries: Queries,
  playerId: string,
  page?: Page,
): Promise<PlayerExport['tournaments']> {
  const entries = await queries.findBy(EntrantEntity, { playerId });
  const entryIn = new Map(entries.map((entry) => [entry.tournamentId, entry]));
  const rows = await queries.find(TournamentEntity, {
    where: [{ hostId: playerId }, { id: In([...entryIn.keys()]) }],
    order: { createdAt: 'DESC' },
    take: page?.limit,
    skip: page?.offset,
  });
  return rows.map((row) => {
    const { id, code, game, status, hostId } = row;
    const entry = entryIn.get(id);
    const part = {
      hosted: hostId === playerId,
      entered: entry !== undefined,
      loadout: (entry && loadoutOf(entry)) ?? null,
    };
    return { id, code, name: planOf(row).name, game, status, ...part };
  });
}
