import { In, IsNull, Not } from 'typeorm';
import { arrivalSeconds } from '#shared/protocol/tournament-timing';
import type { Summons } from '#shared/protocol/tournaments';
import type { Queries } from '#server/platform/database/connection';
import { callRoom, localRoom } from '#server/platform/sockets/call-room';
import { SECOND, type Cancel } from '#server/platform/time/clock';
import { RoomEntity } from '#server/play/registry/room-entity';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import type { Report } from './advance.ts';
import type { Parts } from './parts.ts';
import { EntrantEntity, planOf, TournamentEntity } from './tournament-entities.ts';
import type { Tournament } from './tournament.ts';

interface Countdown {
  roomId: string;
  /** Counted down one by one, so that a process that stands still takes one second from it at most. */
  seconds: number;
  cancel?: Cancel;
}

/** Summons a tournament's entrants to its rooms in this process, and times their arrival. */
export class Arrivals {
  private readonly countdowns = new Map<string, Countdown>();

  constructor(
    private readonly parts: Parts,
    private readonly onOverdue: () => void,
  ) {}

  /** Starts the time for each waiting room that has none running, and stops the others'. */
  async watch({ row, entrants }: Tournament): Promise<void> {
    const { backplane, database, membership, playerMessages } = this.parts;
    if (
      row.status !== 'running' ||
      this.parts.freezes.includesAny(planOf(row).classes) ||
      backplane.status() === 'down'
    ) {
      this.suspend();
      return;
    }
    const id = In(entrants.flatMap(({ playing }) => playing ?? []));
    const waiting = await database.read((queries) =>
      queries.findBy(RoomEntity, { id, status: 'waiting', processId: membership.id }),
    );
    this.suspend(waiting.map((room) => room.id));
    for (const { id: matchId, roomId, code: room, name } of waiting) {
      if (roomId === null || this.countdowns.has(matchId)) continue;
      const countdown = { roomId, seconds: arrivalSeconds(row.format) };
      this.countdowns.set(matchId, countdown);
      this.step(countdown);
      const summons = { tournament: { code: row.code, name, format: row.format }, room };
      for (const { playerId, playing } of entrants)
        if (playerId && playing === matchId)
          playerMessages.publish({ playerId, type: 'summons', payload: summons });
    }
  }

  /** Nobody is late for a room that they could not reach: `watch` gives them the full time again. */
  suspend(except: readonly string[] = []): void {
    for (const [matchId, { cancel }] of this.countdowns) {
      if (except.includes(matchId)) continue;
      cancel?.();
      this.countdowns.delete(matchId);
    }
  }

  /** Closes the rooms whose time is up, unless their match has begun, and reports who had come. */
  async closeOverdue(reports: Map<string, Report>): Promise<void> {
    for (const [matchId, { roomId, seconds }] of this.countdowns) {
      if (seconds > 0) continue;
      this.countdowns.delete(matchId);
      const came =
        localRoom(roomId) &&
        (await callRoom<GameRoomCalls, 'stopWaiting'>(roomId, 'stopWaiting', []));
      if (came) reports.set(matchId, { came });
    }
  }

  private step(countdown: Countdown): void {
    const { roomId } = countdown;
    countdown.cancel = this.parts.clock.after(SECOND, () => {
      const seconds = --countdown.seconds;
      if (localRoom(roomId))
        callRoom<GameRoomCalls>(roomId, 'showWait', [seconds]).catch(() => undefined);
      if (seconds > 0) this.step(countdown);
      else this.onOverdue();
    });
  }
}

/** A match in which a player is expected. It has no summons while its room is being opened. */
interface DueMatch {
  summons?: Summons;
  begun: boolean;
}

/** Of several, the one whose room was opened first. */
export async function dueMatchOf(
  queries: Queries,
  playerId: string,
): Promise<DueMatch | undefined> {
  const entries = await queries.findBy(EntrantEntity, { playerId, playing: Not(IsNull()) });
  if (entries.length === 0) return undefined;
  const room = await queries.findOne(RoomEntity, {
    where: { id: In(entries.map(({ playing }) => playing)) },
    order: { createdAt: 'ASC' },
  });
  const entry = entries.find(({ playing }) => playing === room?.id);
  if (!room || !entry) return { begun: false };
  const { code, format } = await queries.findOneByOrFail(TournamentEntity, {
    id: entry.tournamentId,
  });
  const summons = { tournament: { code, name: room.name, format }, room: room.code };
  return { summons, begun: room.status !== 'waiting' };
}
