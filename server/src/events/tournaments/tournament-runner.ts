import { setImmediate, setTimeout } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { In } from 'typeorm';
import { Refused } from '#shared/protocol/errors';
import type { Page } from '#shared/protocol/paging';
import type { TournamentMatch, TournamentView } from '#shared/protocol/tournaments';
import { isOutage } from '#server/platform/database/failures';
import { Timer } from '#server/platform/time/clock';
import { advance, type Change, type Report } from './advance.ts';
import { shownClock } from './arena-clock.ts';
import { Arrivals } from './arrivals.ts';
import { BotMatches } from './bot-matches.ts';
import { timeLeft } from './formats/arena.ts';
import { callTime, closeRoom, findPresence, openRoom } from './match-rooms.ts';
import type { Parts } from './parts.ts';
import { planOf, TournamentEntity, type TournamentRow } from './tournament-entities.ts';
import { findRow, TournamentStore } from './tournament-store.ts';
import { pageOf, shownName, viewOf } from './tournament-view.ts';
import type { Entrant, Tournament } from './tournament.ts';

/** An update of a large tournament costs the ticks some milliseconds, so bots' results share one. */
const BOT_RESULTS_PER_UPDATE = 16;
/** Work on tournaments with more entrants than this takes turns, with a rest after each. */
const LARGE = 64;
const REST_MS = 60;
/** How often an arena is looked at while someone waits to be paired, and otherwise. */
const ARENA_TICK_MS = { waiting: 400, idle: 2000 };

/** What this process holds of a tournament. All of it can be lost. */
interface Local {
  queue: LimitFunction;
  botQueue: LimitFunction;
  arrivals: Arrivals;
  reports: Map<string, Report>;
  /** The ids of its host and entrants, while it is under way. */
  people?: (string | null)[];
  view?: { revision: number; shown: Omit<TournamentView, 'clock'> };
  /** While no person has a match: the revision last seen, and the processes that play its bots. */
  quiet?: { revision: number; processes: string[] };
  /** Whether an update already waits in the queue. */
  isDue?: boolean;
  isLarge?: boolean;
  /** Whom to look for before the next update. */
  watched: string[];
  /** The matches that are still being played after an arena's bell. */
  overtime: string[];
  /** For an arena whose clock this process keeps. */
  tick: Timer;

  /** What its followers were last told of. */
  told?: string;
}

/** Advances tournaments under their row's lock, when something happens and at each sweep. */
export class TournamentRunner {
  private readonly store = new TournamentStore();
  private readonly bots: BotMatches;
  private readonly largeOnes = pLimit(1);
  private readonly locals = new Map<string, Local>();

  constructor(private readonly parts: Parts) {
    this.bots = new BotMatches(parts);
    parts.news.listen((code) => {
      const local = this.locals.get(code);
      if (local) local.view = undefined;
    });
    let frozen = parts.freezes.key;
    parts.freezes.listen(() => {
      if (frozen === parts.freezes.key) return;
      frozen = parts.freezes.key;
      for (const [code, local] of this.locals) if (local.people) void this.update(code);
    });
    parts.matchEnds.listen(({ tournament: code, matchId, failed }) => {
      if (failed) this.localOf(code).reports.set(matchId, { played: null });
      void this.update(code);
    });
    parts.changes.listen(({ code, from }) => {
      if (from !== parts.membership.id) void this.update(code);
    });
    parts.evictions.listen(({ playerId }) => {
      for (const [code, local] of this.locals) {
        if (local.people?.includes(playerId)) void this.update(code);
        else if (!local.people) local.view = undefined;
      }
    });
  }

  /** For when the process is draining, and so begins no other change. */
  async stop(): Promise<void> {
    await this.bots.stop();
    for (const { queue, arrivals, tick } of this.locals.values())
      await queue(() => {
        arrivals.suspend();
        tick.clear();
      });
  }

  /** Waits for this process's changes, so that it shows their rooms too. */
  async view(row: TournamentRow): Promise<TournamentView> {
    const { database, clock } = this.parts;
    const view = await this.cachedView(row);
    return database.read(async (queries) => ({
      ...view,
      name: await shownName(queries, row, this.parts),
      clock:
        view.minutes === null
          ? null
          : shownClock(await findRow(queries, { id: row.id }), clock.now()),
    }));
  }

  async matches(
    { code }: TournamentRow,
    page: Page,
  ): Promise<{ matches: TournamentMatch[]; more: boolean }> {
    const local = this.localOf(code);
    return local.queue(async () => {
      await this.awaitTurn(local);
      return this.parts.database.read(async (queries) =>
        pageOf(queries, await this.store.load(queries, code), page),
      );
    });
  }

  private cachedView({ code, revision }: TournamentRow): Promise<Omit<TournamentView, 'clock'>> {
    const local = this.localOf(code);
    return local.queue(async () => {
      if (local.view && local.view.revision >= revision) return local.view.shown;
      await this.awaitTurn(local);
      const shown = await this.parts.database.read(async (queries) =>
        viewOf(queries, await this.store.load(queries, code)),
      );
      local.view = { revision, shown };
      return shown;
    });
  }

  /** When `change` throws, nothing is stored. */
  async change(row: TournamentRow, change: Change): Promise<TournamentView> {
    await this.localOf(row.code).queue(() => this.run(row.code, change));
    return this.view(row);
  }

  /** Makes up for lost messages, failed saves, full servers and dead processes. */
  async sweep(): Promise<void> {
    const select = { code: true, revision: true, hostId: true };
    const underWay = { select, where: { status: In(['running', 'paused']) } };
    const rows = await this.parts.database
      .read((queries) => queries.find(TournamentEntity, underWay))
      .catch((error: unknown) => {
        for (const { arrivals } of this.locals.values()) arrivals.suspend();
        throw error;
      });
    const codes = new Set(rows.map(({ code }) => code));
    for (const [code, local] of this.locals) {
      if (codes.has(code) || local.queue.activeCount + local.queue.pendingCount > 0) continue;
      // It may have begun since the list was read, or ended in another process.
      if (local.people) codes.add(code);
      else this.locals.delete(code);
      local.people = undefined;
    }
    for (const { code, revision, hostId } of rows) {
      const { quiet, people } = this.locals.get(code) ?? {};
      const isSame = quiet?.revision === revision && people?.[0] === hostId;
      if (isSame && quiet.processes.every((id) => this.parts.membership.holdsLease(id)))
        codes.delete(code);
    }
    for (const code of codes) await this.update(code).then(() => setImmediate());
  }

  private async update(code: string): Promise<void> {
    const local = this.localOf(code);
    if (local.isDue || this.parts.membership.draining) return;
    local.isDue = true;
    await local.queue(() => {
      local.isDue = false;
      return this.run(code).catch((error: unknown) => this.log(code, error));
    });
  }

  private async run(code: string, change?: Change): Promise<void> {
    const { parts, store } = this;
    if (parts.membership.draining) throw new Refused('server_stopping');
    const local = this.localOf(code);
    const { arrivals, reports } = local;
    local.quiet = undefined;
    await this.awaitTurn(local);
    await arrivals.closeOverdue(reports);
    if (local.overtime.length > 0)
      for (const matchId of await callTime(parts, local.overtime))
        reports.set(matchId, { unbegun: true });
    const presence = await findPresence(parts, local.watched);
    const committing = parts.database.transaction(async (queries) => {
      const locked = await store.load(queries, code, true);
      const steps = await advance(locked, { queries, parts, reports, presence }, change);
      await store.save(queries, locked, parts.clock.now());
      return { tournament: locked, ...steps };
    });
    const { tournament, begun, open, closed } = await committing.catch((error: unknown) => {
      if (!change || isOutage(error)) arrivals.suspend();
      throw error;
    });

    const { row, entrants } = tournament;
    const playing = new Set(open.map((series) => series.playing));
    for (const matchId of reports.keys()) if (!playing.has(matchId)) reports.delete(matchId);
    local.isLarge = entrants.length > LARGE;
    local.view = undefined;
    const isUnderWay = tournament.hasStarted && !tournament.isOver;
    local.people = isUnderWay ? [row.hostId, ...entrants.map((one) => one.playerId)] : undefined;
    const isAllBegun = row.status === 'paused' || !playing.has(undefined);
    const processes = open.flatMap(({ playing, begunBy = '' }) => (playing ? begunBy : []));
    const isWaiting =
      row.status === 'running' &&
      (tournament.isArena || open.length === 0 || entrants.some(({ rest }) => rest));
    if (isAllBegun && !isWaiting && entrants.every((one) => one.playing === null))
      local.quiet = { revision: row.revision, processes };
    this.planNext(tournament, local, presence);
    closed.forEach(closeRoom);
    const needRooms = [];
    for (const { playing: seed, ...series } of begun) {
      const seats = tournament.seatsOf(series);
      if (seats.every(({ bot }) => bot)) void this.playBots(row, seed, seats);
      else needRooms.push({ matchId: seed, seats });
    }
    let isNews = change !== undefined && tournament.hasStarted;
    try {
      for (const { matchId, seats } of needRooms) {
        await openRoom(parts, row, matchId, seats);
        isNews = true;
      }
    } catch (error) {
      // Such as `server_full`. The next sweep finds these matches nowhere, and begins them anew.
      this.log(code, error);
    }
    if (isNews) parts.changes.publish({ code, from: parts.membership.id });
    await arrivals.watch(tournament).catch((error: unknown) => this.log(code, error));
    const facts = [
      row.revision,
      tournament.takesEntry,
      !tournament.clock.keeper,
      ...entrants.map((one) => one.username),
    ].join();
    if (facts !== local.told) parts.news.publish(code);
    local.told = facts;
  }

  /** Notes what the next update is to find out first, and when an arena's is due. */
  private planNext(
    tournament: Tournament,
    local: Local,
    known: ReadonlyMap<string, boolean>,
  ): void {
    const { row, entrants, clock, isArena } = tournament;
    const leftMs = timeLeft(tournament);
    const hasRung = isArena && leftMs <= 0;
    const isNews = hasRung && local.overtime.length === 0;
    local.watched = tournament.hasStarted ? tournament.watched : [];
    local.overtime = hasRung ? entrants.flatMap(({ playing }) => playing ?? []) : [];
    const isUnknown = local.watched.some((id) => !known.has(id));
    if ((isUnknown && (!isArena || known.size === 0)) || (isNews && local.overtime.length > 0))
      void this.update(row.code);
    if (clock.keeper?.id !== this.parts.membership.id) return;
    const isWaiting =
      hasRung || entrants.some((one) => !(one.playing ?? one.rest ?? one.bot ?? one.withdrawn));
    const ms = isWaiting ? ARENA_TICK_MS.waiting : Math.min(ARENA_TICK_MS.idle, leftMs);
    local.tick.set(ms, () => void this.update(row.code));
  }

  private async playBots(row: TournamentRow, seed: string, seats: Entrant[]): Promise<void> {
    const { code, networkGroup } = row;
    const { settings, timeLimit } = planOf(row);
    const { manifest, packed } = this.parts.games.find((one) => one.manifest.id === row.game) ?? {};
    const match = {
      manifest,
      packed,
      settings,
      timeLimit,
      game: row.game,
      seed,
      levels: seats.flatMap(({ bot }) => bot ?? []),
    };
    const local = this.localOf(code);
    const { reports } = local;
    const isWanted = (): boolean => reports.has(seed);
    reports.set(seed, { bots: 'playing' });
    const { ending, error } = await local.botQueue(() =>
      this.bots.play(match, networkGroup, isWanted),
    );
    if (error) this.log(code, error);
    if (ending === undefined) {
      // The next sweep then begins it anew.
      if (reports.delete(seed)) await local.queue(() => (local.quiet = undefined));
      return;
    }
    if (ending && isWanted())
      await this.bots
        .store(row, seed, seats, ending)
        .catch((failure: unknown) => this.log(code, failure));
    reports.set(seed, { played: ending });
    const ended = [...reports.values()].filter((report) => !('bots' in report)).length;
    if (ended >= Math.min(BOT_RESULTS_PER_UPDATE, reports.size)) await this.update(code);
  }

  private async awaitTurn({ isLarge }: Local): Promise<void> {
    if (isLarge) await this.largeOnes(() => setTimeout(REST_MS));
  }

  private log(code: string, err: unknown): void {
    if (!isOutage(err) && !this.parts.membership.draining)
      this.parts.logger.error({ err, code }, 'A tournament could not move on');
  }

  private localOf(code: string): Local {
    const local = this.locals.get(code) ?? {
      queue: pLimit(1),
      botQueue: pLimit(1),
      arrivals: new Arrivals(this.parts, () => void this.update(code)),
      reports: new Map<string, Report>(),
      watched: [],
      overtime: [],
      tick: new Timer(this.parts.clock),
    };
    this.locals.set(code, local);
    return local;
  }
}
