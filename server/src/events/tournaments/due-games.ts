import { In, IsNull, Not } from 'typeorm';
import type { Summons } from '#shared/protocol/tournaments';
import type { Queries } from '#server/platform/database/connection';
import { RoomEntity } from '#server/play/rooms/room-entity';
import { EntrantEntity, TournamentEntity } from './tournament-entities.ts';

/** A match in which a player is expected. It has no summons while its room is being opened. */
interface DueMatch {
  summons?: Summons;
  begun: boolean;
}

/** Of several, the one whose room was opened first. */
export async function dueGameOf(queries: Queries, playerId: string): Promise<DueMatch | undefined> {
  const entries = await queries.findBy(EntrantEntity, { playerId, playing: Not(IsNull()) });
  if (entries.length === 0) return undefined;
  const room = await queries.findOne(RoomEntity, {
    where: { id: In(entries.map(({ playing }) => playing)) },
    order: { createdAt: 'ASC' },
  });
  const entry = entries.find(({ playing }) => playing === room?.id);
  if (!room || !entry) return { begun: false };
  const { code } = await queries.findOneByOrFail(TournamentEntity, { id: entry.tournamentId });
  const summons = { tournament: { code, name: room.name }, room: room.code };
  return { summons, begun: room.status !== 'waiting' };
}
