import { setImmediate } from 'node:timers/promises';
import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type { Page } from '#shared/protocol/paging';
import type {
  TournamentMatch,
  TournamentStanding,
  TournamentView,
} from '#shared/protocol/tournaments';
import { namesOf, ownersOf } from '#server/people/players/find-players';
import type { Queries } from '#server/platform/database/connection';
import { RoomEntity } from '#server/play/registry/room-entity';
import type { Parts } from './parts.ts';
import { POINTS, resultFor, winsIn } from './series.ts';
import { planOf, type TournamentRow } from './tournament-entities.ts';
import type { Tournament } from './tournament.ts';

const MAX_MATCHES_SHOWN = 1000;

const RECENT_ARENA_MATCHES = 50;

/** The slots that have a match. One that was drawn and never finished has none once all is over. */
function slotsOf({ pairings, format, isOver }: Tournament): number[] {
  return [...pairings.keys()].filter((slot) => {
    const { series } = at(pairings, slot);
    return !format.draw || (isOver ? series?.decision : series);
  });
}

function shownSlots({ pairings, open, isArena }: Tournament, slots: number[]): number[] {
  if (isArena)
    return slots.filter(
      (slot, index) =>
        index >= slots.length - RECENT_ARENA_MATCHES || !at(pairings, slot).series?.decision,
    );
  const centre = Math.min(slots.length - MAX_MATCHES_SHOWN / 2, ...open.map(({ slot }) => slot));
  const from = Math.max(0, centre - MAX_MATCHES_SHOWN / 2);
  return slots.slice(from, from + MAX_MATCHES_SHOWN);
}

async function matchesOf(
  queries: Queries,
  { pairings, entrants, format, isOver }: Tournament,
  slots: number[],
): Promise<TournamentMatch[]> {
  const rooms = await queries.findBy(RoomEntity, {
    id: In(entrants.flatMap(({ playing }) => playing ?? [])),
  });
  // In a large event this and the standings each take some milliseconds, so ticks run between them.
  await setImmediate();
  const owners = await ownersOf(
    queries,
    entrants.map(({ playerId }) => playerId),
  );
  const nameOf = (side: unknown): string | null =>
    typeof side === 'number' ? at(entrants, side).username : null;
  return slots.map((id) => {
    const { bracket, round, sides, series } = at(pairings, id);
    const wins = series ? winsIn(series, format.knockout) : [];
    const isBye = sides.includes('bye') && !sides.includes('unknown');
    const verdict = isBye ? 'bye' : (series?.decision?.verdict ?? null);
    const playing = isOver ? undefined : series?.playing;
    return {
      id,
      bracket,
      round,
      sides: sides.map((side, number) => ({
        username: nameOf(side),
        owner: typeof side === 'number' ? owners.get(at(entrants, side).playerId) : undefined,
        seed: typeof side === 'number' ? side + 1 : null,
        bye: side === 'bye',
        wins: wins[number] ?? 0,
      })),
      status: verdict ? 'finished' : playing ? 'live' : 'pending',
      winner: nameOf(isBye ? sides.find((side) => side !== 'bye') : series?.decision?.winner),
      verdict,
      unattended: series?.decision?.unattended ?? false,
      room: rooms.find(({ id }) => id === playing)?.code ?? null,
      games: series?.matches.flatMap(({ matchId }) => matchId ?? []) ?? [],
    };
  });
}

/** Whoever missed a match or left, and never played, stands last in any format and is never first. */
export function standingsOf(tournament: Tournament): TournamentStanding[] {
  const { entrants, pairings, format, isOver } = tournament;
  const records = entrants.map(() => ({
    wins: 0,
    draws: 0,
    losses: 0,
    noShows: 0,
    played: false,
  }));
  for (const { series } of pairings) {
    if (!series) continue;
    for (const seed of series.seeds) {
      const record = at(records, seed);
      const result = resultFor(series, seed);
      if (result) record[result]++;
      record.played ||=
        series.matches.length > 0 ||
        (series.decision?.verdict === 'corrected' && result !== 'losses');
      if (series.decision?.verdict === 'noShow' && result === 'losses') record.noShows++;
    }
  }
  // With no match to go by, the order of entry would make a champion.
  const mustHavePlayed = isOver && (tournament.isArena || records.every(({ played }) => !played));
  const ranked = format.standings(tournament, pairings).map(({ merit, out, ...figures }, seed) => {
    const { played, ...record } = at(records, seed);
    const { username, withdrawn, rest } = at(entrants, seed);
    const absent =
      !played && (withdrawn || record.noShows > 0 || (mustHavePlayed && record.wins === 0));
    const {
      points = POINTS.wins * record.wins + POINTS.draws * record.draws,
      tieBreak = 0,
      streak = 0,
    } = figures;
    const marks = { points, tieBreak, streak, withdrawn, rest: isOver || withdrawn ? null : rest };
    const standing = { username, place: 1, seed: seed + 1, ...record, ...marks, absent };
    return { merit: absent ? [0] : [1, ...merit], ...standing, out: out || withdrawn || isOver };
  });
  const compare = (one: { merit: number[] }, other: { merit: number[] }): number =>
    one.merit.map((figure, index) => (other.merit[index] ?? 0) - figure).find(Boolean) ?? 0;
  let last: (typeof ranked)[number] | undefined;
  return ranked.sort(compare).map((own, index) => {
    own.place =
      last && compare(last, own) === 0 ? last.place : Math.max(index, Number(own.absent)) + 1;
    last = own;
    const { merit, ...standing } = own;
    return standing;
  });
}

export async function viewOf(
  queries: Queries,
  tournament: Tournament,
): Promise<Omit<TournamentView, 'clock'>> {
  const { id, code, game, format, bestOf, status, hostId, revision } = tournament.row;
  const host = (await namesOf(queries, [hostId])).get(hostId) ?? null;
  const slots = slotsOf(tournament);
  const matches = await setImmediate(
    await matchesOf(queries, tournament, shownSlots(tournament, slots)),
  );
  const { minutes = null, rounds = null, seats, botsOnly } = tournament.terms;
  const owners = await ownersOf(
    queries,
    tournament.entrants.map(({ playerId }) => playerId),
  );
  const standings = (await setImmediate(tournament.hasStarted ? standingsOf(tournament) : [])).map(
    (one) => ({ ...one, owner: owners.get(at(tournament.entrants, one.seed - 1).playerId) }),
  );
  const { name, settings, timeLimit, private: hidden } = planOf(tournament.row);
  return {
    ...{ id, code, name, game, format, bestOf, host, status, settings, timeLimit, private: hidden },
    ...{
      revision,
      minutes,
      rounds,
      maxPlayers: seats.usual,
      botsOnly,
      entryOpen: tournament.takesEntry,
      matchCount: slots.length,
    },
    entrants: tournament.entrants.map(({ playerId, username, bot, withdrawn, seed }) => {
      return {
        username,
        owner: owners.get(playerId),
        bot,
        withdrawn,
        seed: seed === null ? null : seed + 1,
      };
    }),
    matches,
    standings,
  };
}

export async function pageOf(
  queries: Queries,
  tournament: Tournament,
  { limit, offset }: Page,
): Promise<{ matches: TournamentMatch[]; more: boolean }> {
  const slots = slotsOf(tournament);
  const matches = await matchesOf(queries, tournament, slots.slice(offset, offset + limit));
  return { matches, more: slots.length > offset + limit };
}

/** The game's title stands in while its host may not speak. */
export async function shownName(
  queries: Queries,
  row: TournamentRow,
  { games, speech }: Pick<Parts, 'games' | 'speech'>,
): Promise<string> {
  if (await speech.isShown(queries, row.hostId)) return planOf(row).name;
  return (
    games.find(({ manifest }) => manifest.id === row.game)?.manifest.metadata.title ?? row.game
  );
}
