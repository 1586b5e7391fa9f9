import { setImmediate } from 'node:timers/promises';
import { In } from 'typeorm';
import { at } from '#shared/kit/at';
import type {
  TournamentMatch,
  TournamentStanding,
  TournamentView,
} from '#shared/protocol/tournaments';
import { namesOf } from '#server/people/players/find-players';
import type { Queries } from '#server/platform/database/connection';
import { RoomEntity } from '#server/play/registry/room-entity';
import type { Parts } from './parts.ts';
import { resultFor, winsIn } from './series.ts';
import { planOf, type TournamentRow } from './tournament-entities.ts';
import type { Tournament } from './tournament.ts';

const MAX_MATCHES_SHOWN = 1000;

function matchesOf(
  { pairings, open, entrants, format, isOver }: Tournament,
  rooms: { id: string; code: string }[],
): TournamentMatch[] {
  const centre = Math.min(pairings.length - MAX_MATCHES_SHOWN / 2, ...open.map(({ slot }) => slot));
  const from = Math.max(0, centre - MAX_MATCHES_SHOWN / 2);
  const nameOf = (side: unknown): string | null =>
    typeof side === 'number' ? at(entrants, side).username : null;
  return pairings
    .slice(from, from + MAX_MATCHES_SHOWN)
    .map(({ bracket, round, sides, series }, index) => {
      const wins = series ? winsIn(series, format.knockout) : [];
      const isBye = sides.includes('bye') && !sides.includes('unknown');
      const verdict = isBye ? 'bye' : (series?.decision?.verdict ?? null);
      const playing = isOver ? undefined : series?.playing;
      return {
        id: from + index,
        bracket,
        round,
        sides: sides.map((side, number) => ({
          username: nameOf(side),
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
  const records = entrants.map(({ withdrawn }) => ({
    wins: 0,
    draws: 0,
    losses: 0,
    played: false,
    missed: withdrawn,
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
      record.missed ||= series.decision?.verdict === 'noShow' && result === 'losses';
    }
  }
  const ranked = format.standings(tournament, pairings).map(({ merit, out }, seed) => {
    const { played, missed, ...record } = at(records, seed);
    const { username, withdrawn } = at(entrants, seed);
    const absent = missed && !played;
    const standing = { username, place: 1, seed: seed + 1, ...record, absent };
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

export async function viewOf(queries: Queries, tournament: Tournament): Promise<TournamentView> {
  const { id, code, game, format, bestOf, status, hostId } = tournament.row;
  const host = (await namesOf(queries, [hostId])).get(hostId) ?? null;
  const playing = tournament.entrants.flatMap((entrant) => entrant.playing ?? []);
  const rooms = await queries.findBy(RoomEntity, { id: In(playing) });
  // In a large event each of these takes some milliseconds, so ticks run between them.
  await setImmediate();
  const matches = await setImmediate(matchesOf(tournament, rooms));
  const standings = await setImmediate(tournament.hasStarted ? standingsOf(tournament) : []);
  const { name, settings, timeLimit, private: hidden } = planOf(tournament.row);
  return {
    ...{ id, code, name, game, format, bestOf, host, status, settings, timeLimit, private: hidden },
    entrants: tournament.entrants.map(({ username, bot, withdrawn, seed }) => {
      return { username, bot, withdrawn, seed: seed === null ? null : seed + 1 };
    }),
    matches,
    standings,
  };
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
