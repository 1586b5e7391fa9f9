import { And, In, IsNull, Not } from 'typeorm';
import type { Summons } from '#shared/protocol/tournaments';
import type { Queries } from '#server/platform/database/connection';
import { RoomEntity } from '#server/play/rooms/room-entity';
import { EntrantEntity, TournamentEntity } from './tournament-entities.ts';
import type { Tournament } from './tournament.ts';

/** A game in which a player is expected. It has no summons while its room is being opened. */
interface DueGame {
  summons?: Summons;
  begun: boolean;
}

/** Notes each entrant's game beside them, so that any process can tell them where to go. */
export async function writeDueGames(queries: Queries, tournament: Tournament): Promise<void> {
  const { facts, contest, playing, dirty } = tournament;
  if (!contest) return;
  const tournamentId = facts.id;
  const over = { tournamentId, playing: And(Not(IsNull()), Not(In(playing))) };
  await queries.update(EntrantEntity, over, { playing: null });
  for (const { slot, seeds, playing: matchId } of playing.length > 0 ? contest.open : []) {
    if (matchId === undefined || !(dirty || contest.changed.has(slot))) continue;
    await queries.update(EntrantEntity, { tournamentId, seed: In(seeds) }, { playing: matchId });
  }
}

export function isDue(queries: Queries, tournamentId: string, matchId: string): Promise<boolean> {
  return queries.existsBy(EntrantEntity, { tournamentId, playing: matchId });
}

/** Of several, the one whose room was opened first. */
export async function dueGameOf(queries: Queries, playerId: string): Promise<DueGame | undefined> {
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
