import { In, IsNull, Not, Raw } from 'typeorm';
import type { Outcome } from '#shared/kit/rules';
import { refusal } from '#shared/protocol/errors';
import { LEASE_HOLDERS } from '#server/platform/cluster/subject';
import type { Queries } from '#server/platform/database/connection';
import { callRoom } from '#server/platform/sockets/call-room';
import { LiveMatchEntity } from '#server/play/journal/subject';
import { ratedPlayerOf } from '#server/play/registry/rated-player';
import { RoomEntity } from '#server/play/registry/room-entity';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { findGame } from '#server/records/games/catalog';
import { MatchEntity } from '#server/records/matches/subject';
import { resultsOf } from '#server/records/results/read-result';
import type { Parts } from './parts.ts';
import { EntrantEntity, loadoutOf, planOf, type TournamentRow } from './tournament-entities.ts';
import { shownName } from './tournament-view.ts';
import type { Entrant } from './tournament.ts';

/**
 * What has become of these matches. A match's room, journal and result share its id.
 * One that is nowhere is left out.
 */
export async function findMatches(
  queries: Queries,
  ids: string[],
): Promise<Map<string, Outcome | 'live' | 'abandoned'>> {
  const found = new Map<string, Outcome | 'live' | 'abandoned'>();
  if (ids.length === 0) return found;
  const id = In(ids);
  const processId = Raw((column) => `${column} IN (${LEASE_HOLDERS})`);
  // In the order that a match passes through them, so that one that moves on meanwhile is not missed.
  const rooms = await queries.findBy(RoomEntity, { id, processId, roomId: Not(IsNull()) });
  const journals = await queries.find(LiveMatchEntity, { select: { id: true }, where: { id } });
  for (const live of [...rooms, ...journals]) found.set(live.id, 'live');
  for (const result of await resultsOf(queries, await queries.findBy(MatchEntity, { id }))) {
    const outcome = result.players.map(({ place, score }) => ({ place: place ?? 0, score }));
    found.set(result.id, result.abandoned ? 'abandoned' : outcome);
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
  const plan = { ...planOf(row), name, bots: seats.flatMap(({ bot }) => bot ?? []) };
  const scheduled = { tournament: row.code, matchId, hostId: row.hostId };
  const opening = { plan, entrants, scheduled, source: 'room' } as const;
  const { roomId } = await parts.runner.open(row.game, opening, null);
  // Another process may have called the match off meanwhile.
  const due = { tournamentId: row.id, playing: matchId };
  if (!(await parts.database.read((queries) => queries.existsBy(EntrantEntity, due))))
    closeRoom(roomId);
}
