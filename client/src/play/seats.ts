import type { Translate } from '#shared/bridge/funday-bridge';
import type { SeatState } from '#shared/bridge/unified-game-state';
import type { RoomView, SeatView } from '#shared/protocol/room-state';

export function ownSeat(seats: readonly SeatView[], username: string): number | undefined {
  const seat = seats.findIndex((entry) => !entry.bot && entry.username === username);
  return seat === -1 ? undefined : seat;
}

/** The seats as they are shown. Bots are named by level, and numbered when there are several. */
export function describeSeats(seats: readonly SeatView[], t: Translate): SeatState[] {
  const bots = seats.filter(({ bot }) => bot);
  const nameOf = (seat: SeatView): string => {
    if (seat.botAccount) return t('bots.marked', { name: seat.username });
    if (!seat.bot) return seat.username;
    const name = t(`game.bot.${seat.botLevel ?? 'normal'}`);
    return bots.length > 1
      ? t('game.bot.numbered', { name, number: bots.indexOf(seat) + 1 })
      : name;
  };
  return seats.map((seat) => ({
    name: nameOf(seat),
    bot: seat.bot,
    connected: seat.connected,
    team: seat.team,
  }));
}

/** Who is in the room. After a match the state still lists those who have left. */
export function presentSeats({ phase, seats }: Pick<RoomView, 'phase' | 'seats'>): SeatView[] {
  return seats.filter(({ connected }) => connected || phase !== 'finished');
}
