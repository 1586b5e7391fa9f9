import { In, IsNull, Not, Raw } from 'typeorm';
import { refusal } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import { LEASE_HOLDERS } from '#server/platform/cluster/subject';
import type { Queries } from '#server/platform/database/connection';
import { callRoom } from '#server/platform/sockets/call-room';
import { LiveMatchEntity } from '#server/play/journal/subject';
import { ratedPlayerOf } from '#server/play/registry/rated-player';
import { RoomEntity } from '#server/play/registry/room-entity';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { findGame } from '#server/records/games/catalog';
import { MatchEntity, MatchPlayerEntity } from '#server/records/matches/subject';
import type { Parts } from './parts.ts';
import { EntrantEntity, loadoutOf, planOf, type TournamentRow } from './tournament-entities.ts';
import { shownName } from './tournament-view.ts';
import type { Entrant, Played } from './tournament.ts';

/**
 * What has become of these matches. A match's room, journal and result share its id.
 * One that is nowhere is left out.
 */
export async function findMatches(
  queries: Queries,
  ids: string[],
): Promise<Map<string, Played | 'live' | 'abandoned'>> {
  const found = new Map<string, Played | 'live' | 'abandoned'>();
  if (ids.length === 0) return found;
  const id = In(ids);
  const processId = Raw((column) => `${column} IN (${LEASE_HOLDERS})`);
  // In the order that a match passes through them, so that one that moves on meanwhile is not missed.
  const rooms = await queries.findBy(RoomEntity, { id, processId, roomId: Not(IsNull()) });
  const journals = await queries.find(LiveMatchEntity, { select: { id: true }, where: { id } });
  for (const live of [...rooms, ...journals]) found.set(live.id, 'live');
  const matches = await queries.findBy(MatchEntity, { id });
  const where = { matchId: In(matches.map((match) => match.id)) };
  const allSeats = await queries.find(MatchPlayerEntity, { where, order: { seat: 'ASC' } });
  for (const match of matches) {
    const seats = allSeats.filter(({ matchId }) => matchId === match.id);
    const played = {
      outcome: seats.map(({ place, score }) => ({ place, score })),
      lastedMs: match.endedAt - match.startedAt,
      forfeited: seats.some(({ forfeited }) => forfeited),
    };
    found.set(match.id, match.abandoned ? 'abandoned' : played);
  }
  return found;
}

/**
 * Takes matches' codes and journals away, so that one that is moving is not rebuilt, and one that is
 * out of reach stops at its next write. @returns the ids of their rooms
 */
export async function eraseMatches(queries: Queries, ids: string[]): Promise<string[]> {
  const rooms = ids.length > 0 ? await queries.findBy(RoomEntity, { id: In(ids) }) : [];
  // In the order in which the journal locks them.
  for (const id of ids.toSorted()) {
    await queries.delete(LiveMatchEntity, { id });
    await queries.delete(RoomEntity, { id });
  }
  return rooms.flatMap(({ roomId }) => roomId ?? []);
}

/** Not waited for: a room that does not answer has lost its code and its journal already. */
export function closeRoom(roomId: string): void {
  callRoom<GameRoomCalls>(roomId, 'close', [refusal('fixture_called_off')]).catch(() => undefined);
}

/** Ends these matches as their time limit would. @returns the ids of those that had not begun */
export async function callTime({ database }: Parts, ids: string[]): Promise<string[]> {
  const rooms = await database.read((queries) => queries.findBy(RoomEntity, { id: In(ids) }));
  const unbegun = rooms.map(async ({ id, roomId }) => {
    const asked =
      roomId === null ? undefined : callRoom<GameRoomCalls, 'callTime'>(roomId, 'callTime', []);
    return (await asked?.catch(() => undefined)) === 'unbegun' ? [id] : [];
  });
  return (await Promise.all(unbegun)).flat();
}

/** By id, whether each player is connected, to the lobby or to a room, and in no running match. */
export async function findPresence(
  { inLobby, seatRegistry }: Parts,
  playerIds: string[],
): Promise<Map<string, boolean>> {
  if (playerIds.length === 0) return new Map();
  const lobby = await inLobby(playerIds);
  async function isHere(id: string): Promise<boolean> {
    const place = await seatRegistry.roomOf(id);
    if (!place || !listedRoomShape.safeParse(place.metadata).success) return lobby.has(id);
    if ((await seatRegistry.engagementIn(place.roomId, id)) === 'playing') return false;
    return (
      lobby.has(id) || callRoom<GameRoomCalls, 'isConnected'>(place.roomId, 'isConnected', [id])
    );
  }
  return new Map(
    await Promise.all(
      playerIds.map(async (id) => [id, await isHere(id).catch(() => false)] as const),
    ),
  );
}

/** Each brings what they entered with. If that is no longer legal, the room does not begin. */
export async function openRoom(
  parts: Parts,
  row: TournamentRow,
  matchId: string,
  seats: Entrant[],
): Promise<void> {
  await parts.gameContent.refresh(findGame(parts.games, row.game));
  const entrants = [];
  for (const seat of seats) {
    if (seat.playerId === null) continue;
    const player = { id: seat.playerId, username: seat.username };
    entrants.push({
      ...(await ratedPlayerOf(player, row.game, parts.ratings)),
      loadout: loadoutOf(seat),
    });
  }
  const name = await parts.database.read((queries) => shownName(queries, row, parts));
  const plan = {
    ...planOf(row),
    name,
    maxPlayers: seats.length,
    bots: seats.flatMap(({ bot }) => bot ?? []),
  };
  const scheduled = { tournament: row.code, matchId, hostId: row.hostId };
  const opening = { plan, entrants, scheduled, source: 'room' } as const;
  const { roomId } = await parts.runner.open(row.game, opening, null);
  // Another process may have called the match off meanwhile.
  const due = { tournamentId: row.id, playing: matchId };
  if (!(await parts.database.read((queries) => queries.existsBy(EntrantEntity, due))))
    closeRoom(roomId);
}
