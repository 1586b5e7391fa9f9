import type { Translate } from '#shared/bridge/funday-bridge';
import type { GameMode, UnifiedGameState } from '#shared/bridge/unified-game-state';
import type { Rules } from '#shared/kit/rules';
import type { RoomView } from '#shared/protocol/room-state';
import { describeSeats, ownSeat } from './seats.ts';

type Shown = UnifiedGameState<unknown, object>;

/** The platform's hold on what a game may only read. */
export type MatchState = { -readonly [Key in keyof Shown]: Shown[Key] };

/** A room from its first countdown on. */
export type RoomWithMatch = RoomView & { game: object };

export function hasMatch(room: RoomView): room is RoomWithMatch {
  return room.matchId !== '' && room.game !== undefined;
}

/** Whether a match is under way, its countdown included. */
export function isRunning({ phase }: Pick<RoomView, 'phase'>): boolean {
  return phase !== 'waiting' && phase !== 'finished';
}

export function privateView({ secrets }: RoomView, seat: number | undefined): object | undefined {
  return seat === undefined ? undefined : secrets?.[seat];
}

export function firstState(
  room: RoomWithMatch,
  {
    rules,
    mode,
    username,
    t,
    content,
  }: { rules: Rules; mode: GameMode; username: string; t: Translate; content?: unknown },
): MatchState {
  const seat = mode === 'online' || mode === 'offline' ? ownSeat(room.seats, username) : undefined;
  return {
    mode,
    phase: room.phase,
    tick: room.tick,
    seat,
    seats: describeSeats(room.seats, t),
    settings: rules.settings.parse(JSON.parse(room.settings)),
    view: room.game,
    private: privateView(room, seat),
    content,
    secondsLeft: room.seats.map(() => undefined),
  };
}

/** A match keeps its seats, a party's new ones too, though people leave the room once it is over. */
export function followRoom(state: MatchState, room: RoomView): void {
  state.phase = room.phase;
  if (!isRunning(room)) return;
  const seats = state.seats.map((seat, index) => {
    const connected = room.seats[index]?.connected ?? false;
    return connected === seat.connected ? seat : { ...seat, connected };
  });
  for (const { username: name, bot, connected } of room.seats.slice(seats.length))
    seats.push({ name, bot, connected });
  if (seats.some((seat, index) => seat !== state.seats[index])) state.seats = seats;
}
