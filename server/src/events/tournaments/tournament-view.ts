import { at } from '#shared/kit/at';
import type {
  TournamentMatch,
  TournamentStanding,
  TournamentView,
} from '#shared/protocol/tournaments';
import type { Slot } from './bracket.ts';
import type { Contest } from './contest.ts';
import { winsIn } from './series.ts';
import type { Competitor, Tournament } from './tournament.ts';

const MAX_MATCHES_SHOWN = 1000;

/** Rooms' codes, by match id. */
type Rooms = ReadonlyMap<string, string>;

function slotsShown({ bracket: { slots }, open }: Contest): readonly Slot[] {
  const centre = Math.min(slots.length, ...open.map(({ slot }) => slot));
  const from = Math.max(
    0,
    Math.min(centre - MAX_MATCHES_SHOWN / 2, slots.length - MAX_MATCHES_SHOWN),
  );
  return slots.slice(from, from + MAX_MATCHES_SHOWN);
}

function matchOf(
  slot: Slot,
  contest: Contest,
  entrants: readonly Competitor[],
  rooms: Rooms,
): TournamentMatch {
  const series = contest.series.get(slot.id);
  const wins = series ? winsIn(series, contest.seriesTerms) : [0, 0];
  const sides = slot.sides.map((side, index) => ({
    username: typeof side === 'number' ? at(entrants, side).username : null,
    seed: typeof side === 'number' ? side + 1 : null,
    bye: side === 'bye',
    wins: at(wins, index),
  }));
  const byeTo = slot.sides.includes('bye') && !slot.sides.includes('unknown');
  const winner = byeTo ? slot.sides.find((side) => side !== 'bye') : series?.decision?.winner;
  const verdict = byeTo ? 'bye' : (series?.decision?.verdict ?? null);
  const unfinished = series?.playing === undefined ? 'pending' : 'live';
  return {
    id: slot.id,
    bracket: slot.bracket,
    round: slot.round,
    sides,
    status: verdict ? 'finished' : unfinished,
    winner: typeof winner === 'number' ? at(entrants, winner).username : null,
    verdict,
    room: (series?.playing && rooms.get(series.playing)) ?? null,
    games: series?.games.flatMap(({ matchId }) => matchId ?? []) ?? [],
  };
}

function standingsOf(contest: Contest, entrants: readonly Competitor[]): TournamentStanding[] {
  const series = [...contest.series.values()];
  const standings = contest.bracket.standings(series).map(({ place, out }, seed) => {
    const { username, withdrawn } = at(entrants, seed);
    return {
      username,
      place,
      seed: seed + 1,
      wins: 0,
      draws: 0,
      losses: 0,
      out: out || withdrawn || contest.finished,
    };
  });
  for (const { seeds, decision } of series) {
    if (!decision) continue;
    for (const seed of seeds) {
      const unlessDrawn = decision.winner === seed ? 'wins' : 'losses';
      at(standings, seed)[decision.winner === null ? 'draws' : unlessDrawn]++;
    }
  }
  return standings.sort((one, other) => one.place - other.place);
}

export function viewOf({ facts, entrants, contest }: Tournament, rooms: Rooms): TournamentView {
  const { id, code, game, format, bestOf, status, host, plan } = facts;
  return {
    id,
    code,
    name: plan.name,
    game,
    format,
    bestOf,
    host: host?.username ?? null,
    status,
    settings: plan.settings,
    timeLimit: plan.timeLimit,
    entrants: entrants.map(({ username, bot, withdrawn }, index) => ({
      username,
      bot,
      withdrawn,
      seed: contest ? index + 1 : null,
    })),
    matches: contest
      ? slotsShown(contest).map((slot) => matchOf(slot, contest, entrants, rooms))
      : [],
    standings: contest ? standingsOf(contest, entrants) : [],
  };
}
