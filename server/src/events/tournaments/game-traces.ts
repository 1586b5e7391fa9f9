import { In, Raw } from 'typeorm';
import type { MatchResult } from '#shared/protocol/matches';
import { LEASE_HOLDERS } from '#server/platform/cluster/process-entity';
import type { Queries } from '#server/platform/database/connection';
import { LiveMatchEntity } from '#server/play/journal/journal-entities';
import { MatchEntity } from '#server/records/matches/match-entities';
import { resultsOf } from '#server/records/matches/read-result';
import { RoomEntity, type Lobby } from '#server/play/rooms/room-entity';

/** Where the database has a tournament's game. Its room, its journal and its result share its id. */
export type Trace =
  | { at: 'result'; result: MatchResult }
  | { at: 'journal' }
  | { at: 'room'; roomId: string; phase: Lobby['status'] };

/** A game that is nowhere is left out. */
export async function traceGames(queries: Queries, ids: string[]): Promise<Map<string, Trace>> {
  const traces = new Map<string, Trace>();
  if (ids.length === 0) return traces;
  const id = In(ids);
  const processId = Raw((column) => `${column} IN (${LEASE_HOLDERS})`);
  // In the order that a game passes through them, so that one that moves on meanwhile is not missed.
  for (const room of await queries.findBy(RoomEntity, { id, processId })) {
    const { roomId, status: phase } = room;
    if (roomId !== null) traces.set(room.id, { at: 'room', roomId, phase });
  }
  for (const live of await queries.find(LiveMatchEntity, { select: { id: true }, where: { id } }))
    traces.set(live.id, { at: 'journal' });
  const stored = await queries.findBy(MatchEntity, { id });
  for (const result of stored.length > 0 ? await resultsOf(queries, stored) : [])
    traces.set(result.id, { at: 'result', result });
  return traces;
}

/** The code of each game's room, which stays the same when the room moves. */
export async function roomCodesOf(queries: Queries, ids: string[]): Promise<Map<string, string>> {
  const rooms = ids.length > 0 ? await queries.findBy(RoomEntity, { id: In(ids) }) : [];
  return new Map(rooms.map(({ id, code }) => [id, code]));
}

/**
 * Takes games' codes and journals away. A match that is moving is then not rebuilt, and one that is
 * out of reach stops at its next write.
 *
 * @returns the ids of the rooms that they last had
 */
export async function eraseGames(queries: Queries, ids: readonly string[]): Promise<string[]> {
  const roomIds: string[] = [];
  // In the order in which the journal locks them.
  for (const id of ids.toSorted()) {
    const room = await queries.findOneBy(RoomEntity, { id });
    if (room?.roomId) roomIds.push(room.roomId);
    await queries.delete(LiveMatchEntity, { id });
    await queries.delete(RoomEntity, { id });
  }
  return roomIds;
}
