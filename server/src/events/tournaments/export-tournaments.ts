import { In } from 'typeorm';
import type { PlayerExport } from '#shared/protocol/players';
import type { Queries } from '#server/platform/database/connection';
import { roomPlanShape } from '#server/play/rooms/room-plan';
import { EntrantEntity, TournamentEntity } from './tournament-entities.ts';

/** The tournaments that a player hosts or has entered, newest first. */
export async function exportTournaments(
  queries: Queries,
  playerId: string,
): Promise<PlayerExport['tournaments']> {
  const entries = await queries.findBy(EntrantEntity, { playerId });
  const entryIn = new Map(entries.map((entry) => [entry.tournamentId, entry]));
  const rows = await queries.find(TournamentEntity, {
    where: [{ hostId: playerId }, { id: In([...entryIn.keys()]) }],
    order: { createdAt: 'DESC' },
  });
  return rows.map(({ id, code, game, status, plan, hostId }) => {
    const entry = entryIn.get(id);
    const loadout: unknown = JSON.parse(entry?.loadout ?? 'null');
    const { name } = roomPlanShape.parse(JSON.parse(plan));
    const part = { hosted: hostId === playerId, entered: entry !== undefined, loadout };
    return { id, code, name, game, status, ...part };
  });
}
