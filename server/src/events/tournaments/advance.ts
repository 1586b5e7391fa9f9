import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { In } from 'typeorm';
import { BanEntity, FOR_EVER } from '#server/people/bans/subject';
import type { Queries } from '#server/platform/database/connection';
import { SECOND } from '#server/platform/time/clock';
import { findGame } from '#server/records/games/catalog';
import { readClock } from './arena-clock.ts';
import { timeLeft } from './formats/arena.ts';
import { eraseMatches, findMatches } from './match-rooms.ts';
import type { Parts } from './parts.ts';
import type { Series } from './series.ts';
import { loadoutOf, planOf } from './tournament-entities.ts';
import type { Played, Tournament } from './tournament.ts';

/** What the database cannot tell of a match: bots still play it, it left no record, who came in time, or that the bell came first. */
export type Report =
  { bots: 'playing' } | { played: Played | null } | { came: string[] } | { unbegun: true };
export type Change = (tournament: Tournament, context: Context) => Promise<void> | void;

export interface Context {
  queries: Queries;
  parts: Parts;

  /** By match id. */
  reports: ReadonlyMap<string, Report>;
  /** By player id, for those who were looked for. */
  presence: ReadonlyMap<string, boolean>;
}

/** An arena's match that has no result this long after the bell does not count. */
const OVERTIME_MS = 10 * SECOND;

/** Only a ban with no end withdraws a player. A timed one costs the matches that they miss. */
export async function removeBanned(tournament: Tournament, { queries }: Context): Promise<void> {
  const playerId = In(tournament.entrants.flatMap((one) => one.playerId ?? []));
  for (const ban of await queries.findBy(BanEntity, {
    playerId,
    kind: 'ban',
    until: FOR_EVER,
  }))
    tournament.remove(tournament.entrants.find((one) => one.playerId === ban.playerId));
}

/** A deleted account withdraws. A deleted host's bots go with it, and people play on. */
function removeDeleted(tournament: Tournament): void {
  const { entrants, row } = tournament;
  for (const entrant of entrants)
    if (entrant.bot ? row.hostId === null : entrant.playerId === null) tournament.remove(entrant);
  if (row.hostId === null && entrants.every(({ playerId, withdrawn }) => !playerId || withdrawn))
    row.status = 'cancelled';
}

/** Counts the matches that have ended, and calls off those that are lost. @returns the ids of the first */
async function review(
  tournament: Tournament,
  { queries, parts, reports }: Context,
): Promise<string[]> {
  const { membership, gameContent, games } = parts;
  const { open, row } = tournament;
  const found = await findMatches(
    queries,
    open.flatMap(({ playing }) => playing ?? []),
  );
  const counted: string[] = [];
  for (const series of open) {
    const { playing: matchId, begunBy = '' } = series;
    if (matchId === undefined) continue;
    const [state, report] = [found.get(matchId), reports.get(matchId)];
    // Only the process that began it knows whether its room is still to open, or its bots still play.
    const isInHand = begunBy === membership.id ? report : membership.holdsLease(begunBy);
    if (typeof state === 'object') {
      tournament.count(series, state, matchId);
      counted.push(matchId);
    } else if (report && 'played' in report) {
      tournament.count(series, report.played, null);
      counted.push(matchId);
    } else if (
      (report && 'unbegun' in report) ||
      (tournament.isArena && timeLeft(tournament) < -OVERTIME_MS)
    ) {
      tournament.strikeOff(series);
    } else if (report && 'came' in report && row.status === 'running') {
      const [game, { settings }] = [findGame(games, row.game), planOf(row)];
      const ready = tournament
        .seatsOf(series)
        .filter(
          (seat) =>
            seat.bot ??
            (report.came.includes(seat.playerId ?? '') &&
              !gameContent.refusalOf(game, loadoutOf(seat), settings)),
        );
      tournament.countNoShow(
        series,
        ready.flatMap(({ seed }) => seed ?? []),
      );
    } else if ((report && 'came' in report) || state === 'abandoned' || !(state ?? isInHand)) {
      tournament.put({ ...series, playing: undefined });
    }
  }
  return counted;
}

/**
 * Moves a locked tournament on from all that the database knows, whatever messages were lost.
 *
 * @returns the series that have a new match, whose id is stored before its room opens; all that are
 * open, as they now are; and the ids of the rooms to close
 */
export async function advance(
  tournament: Tournament,
  context: Context,
  change?: Change,
): Promise<{ begun: (Series & { playing: string })[]; open: Series[]; closed: string[] }> {
  const { queries, parts, presence } = context;
  const { row, isArena } = tournament;
  const clock = readClock(tournament.clock, parts.clock.now(), parts.membership);
  if (isArena) tournament.clock = clock;
  tournament.followPresence(presence);
  const before = new Set(tournament.entrants.flatMap(({ playing }) => playing ?? []));
  for (const matchId of await review(tournament, context)) before.delete(matchId);
  if (tournament.hasStarted && !tournament.isOver) await removeBanned(tournament, context);
  if (!tournament.isOver) removeDeleted(tournament);
  await change?.(tournament, context);
  await setImmediate();
  // Without Redis, or without its game, no room can be opened or joined.
  const isDown =
    parts.backplane.status() === 'down' ||
    !parts.games.some(({ manifest }) => manifest.id === row.game);
  const isHeld = isDown || parts.freezes.includesAny(planOf(row).classes);
  tournament.settle(presence, isHeld);
  if (isHeld || row.status !== 'running') tournament.clock.keeper = undefined;
  await setImmediate();

  const begun: (Series & { playing: string })[] = [];
  const { open } = tournament;
  const mayBegin = row.status === 'running' && !isDown;
  for (const entrant of tournament.entrants) entrant.playing = null;
  for (const series of open) {
    const playing = series.playing ?? (mayBegin ? randomUUID() : undefined);
    if (playing === undefined) continue;
    if (playing !== series.playing)
      begun.push({ ...series, playing, begunBy: parts.membership.id });
    before.delete(playing);
    for (const seat of tournament.seatsOf(series)) if (!seat.bot) seat.playing = playing;
  }
  for (const series of begun) tournament.put(series);
  const now = open.map((series) => begun.find(({ slot }) => slot === series.slot) ?? series);
  return { begun, open: now, closed: await eraseMatches(queries, [...before]) };
}
