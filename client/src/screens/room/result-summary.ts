import { verdictFor } from '#shared/kit/standings';
import type { MatchResult } from '#shared/protocol/matches';
import type { RoomView } from '#shared/protocol/room-state';
import { presentSeats } from '../../play/seats.ts';
import type { Route } from '../../routing/route.ts';

export type ResultLine = MatchResult['players'][number] & {
  seat: number;
  own: boolean;
  /** Undefined when the match is unrated. */
  eloChange: number | undefined;
};

export interface ResultSummary {
  /** `over` is for someone who did not play, or played alone. */
  verdict: 'win' | 'draw' | 'loss' | 'over' | 'abandoned';
  /** Best place first. */
  lines: ResultLine[];
  /** Another match of the same kind. */
  again: Route;
}

function verdictOf(
  lines: ResultLine[],
  together: MatchResult['together'],
): ResultSummary['verdict'] {
  const own = lines.find((line) => line.own);
  if (own && together) return together === 'won' ? 'win' : 'loss';
  return (own && verdictFor(own, lines)) ?? 'over';
}

export function summarize(
  { game, players, abandoned, together }: MatchResult,
  username: string,
): ResultSummary {
  const lines = players
    .map((player, seat) => ({
      ...player,
      seat,
      own: player.bot === null && player.username === username,
      eloChange:
        player.eloBefore === null || player.eloAfter === null
          ? undefined
          : player.eloAfter - player.eloBefore,
    }))
    .sort((one, other) => Number(one.place) - Number(other.place));
  const level = players.find(({ bot }) => bot !== null)?.bot;
  return {
    verdict: abandoned ? 'abandoned' : verdictOf(lines, together),
    lines,
    again:
      lines.length === 1
        ? { screen: 'game', game }
        : level
          ? { screen: 'practice', game, level }
          : { screen: 'quickMatch', game, ...(players[0]?.team !== undefined && { teams: true }) },
  };
}

/** How a rematch stands, for a player. */
export interface Rematch {
  stage: 'impossible' | 'open' | 'asked' | 'waiting';
  /** The others who have asked or, once this player has, those who have not. */
  names: string[];
}

export function rematchOf(room: RoomView, username: string, minPlayers: number): Rematch {
  const seats = presentSeats(room);
  if (seats.length < Math.min(minPlayers, room.maxPlayers))
    return { stage: 'impossible', names: [] };
  const people = seats.filter(({ bot }) => !bot);
  const waiting = people.some((seat) => seat.username === username && seat.ready);
  const names = people
    .filter((seat) => seat.username !== username && seat.ready !== waiting)
    .map((seat) => seat.username);
  if (waiting) return { stage: 'waiting', names };
  return { stage: names.length > 0 ? 'asked' : 'open', names };
}
