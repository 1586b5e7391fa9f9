import type { RoomFacts } from '#shared/protocol/room-state';
import type { PlayerSeat } from './seat.ts';
import type { Table } from './table.ts';

/** What the room's state says of the room itself. */
export function roomFacts(
  table: Table,
  { code, host, spectators }: { code: string; host: PlayerSeat | undefined; spectators: number },
): RoomFacts {
  const { plan, seating, unratedReason } = table;
  const { phase, countdown, live } = table.machine;
  return {
    phase,
    countdown,
    code,
    name: plan.name,
    host: host?.player.username ?? '',
    private: plan.private,
    persistent: plan.persistent,
    tournament: table.fixture?.tournament,
    spectators,
    maxPlayers: plan.maxPlayers,
    timeLimit: plan.timeLimit,
    settings: JSON.stringify(plan.settings),
    rated: unratedReason === undefined,
    unratedReason,
    matchId: live?.id ?? '',
    tick: live?.match.tick ?? 0,
    seedHash: live?.seedHash ?? '',
    seats: seating.seats.map((seat, index) => {
      const forfeited = phase !== 'waiting' && live?.match.isSeated(index) === false;
      return { ...seat.view(), ...(forfeited && { forfeited }) };
    }),
  };
}
