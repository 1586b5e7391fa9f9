import { In } from 'typeorm';
import type { Queries } from '#server/platform/database/connection';
import { PlayerEntity } from '#server/people/players/player-entity';
import type { Contest } from './contest.ts';
import { writeDueGames } from './due-games.ts';
import { writeStatus, type Mandate } from './ownership.ts';
import { EntrantEntity, SeriesEntity } from './tournament-entities.ts';
import type { Tournament } from './tournament.ts';

/** Keeps a statement's parameters within what both databases take. */
const ROWS_PER_STATEMENT = 500;

async function writeEntrants(
  queries: Queries,
  { facts, entrants, contest }: Tournament,
): Promise<void> {
  const tournamentId = facts.id;
  const ids = entrants.flatMap(({ playerId }) => playerId ?? []);
  // An account may have been deleted since it entered.
  const alive = new Set(
    (await queries.find(PlayerEntity, { select: { id: true }, where: { id: In(ids) } })).map(
      ({ id }) => id,
    ),
  );
  const rows = entrants.map(({ number, playerId, bot, loadout, withdrawn }, index) => ({
    tournamentId,
    number,
    playerId: playerId !== null && alive.has(playerId) ? playerId : null,
    bot,
    loadout: loadout === undefined ? null : JSON.stringify(loadout),
    seed: contest ? index : null,
    withdrawn,
  }));
  await queries.delete(EntrantEntity, { tournamentId });
  if (rows.length > 0) await queries.insert(EntrantEntity, rows);
}

async function writeSeries(
  queries: Queries,
  tournamentId: string,
  contest: Contest,
): Promise<void> {
  const changed = [...contest.changed];
  while (changed.length > 0) {
    const slots = changed.splice(0, ROWS_PER_STATEMENT);
    const kept = slots.flatMap((slot) => contest.series.get(slot) ?? []);
    const rows = kept.map((series) => ({
      tournamentId,
      slot: series.slot,
      series: JSON.stringify(series),
    }));
    await queries.delete(SeriesEntity, { tournamentId, slot: In(slots) });
    if (rows.length > 0) await queries.insert(SeriesEntity, rows);
  }
}

/** Writes what has changed. Throws `Deposed` when the mandate has passed to another. */
export async function writeTournament(
  queries: Queries,
  tournament: Tournament,
  mandate: Mandate,
): Promise<void> {
  const { facts, contest, dirty } = tournament;
  await writeStatus(queries, mandate, facts.status);
  if (dirty) await writeEntrants(queries, tournament);
  if (contest) await writeSeries(queries, facts.id, contest);
  await writeDueGames(queries, tournament);
}
