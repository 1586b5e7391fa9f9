import { createHash, randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { DEFAULT_ARENA_MINUTES, defaultFormat } from '#shared/protocol/tournament-timing';
import type {
  CreateTournament,
  TournamentFormat,
  TournamentView,
} from '#shared/protocol/tournaments';
import { checkClassRules, classesFor } from '#server/people/classes/class-rules';
import { lockPlayers } from '#server/people/players/find-players';
import { mayEnter, maySee, readCaller, readViewer } from '#server/people/social/reach';
import type { Identity } from '#server/platform/http/route';
import { PeriodicJob } from '#server/platform/jobs/periodic-job';
import { DAY, SECOND } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import { retryWhileMoving } from '#server/play/directory/room-runner';
import { readCode, RoomEntity, withNewCode } from '#server/play/registry/room-entity';
import { defaultPlan, revisePlan } from '#server/play/registry/room-plan';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import { dueMatchOf } from './arrivals.ts';
import { NETWORK_GROUPS } from './bot-matches.ts';
import type { Control } from './controls.ts';
import type { Parts } from './parts.ts';
import {
  EntrantEntity,
  loadoutOf,
  planOf,
  RemovalEntity,
  TournamentEntity,
  type Terms,
  type TournamentRow,
} from './tournament-entities.ts';
import { TournamentRunner } from './tournament-runner.ts';
import { EXPIRY_MS, findRow } from './tournament-store.ts';

const SWEEP_MS = 3 * SECOND;

const DAY_SECONDS = DAY / SECOND;
/** An address may make one tournament a day for so many of the players behind it. */
const PLAYERS_PER_TOURNAMENT = 5;

function termsFor(
  { manifest }: InstalledGame,
  format: TournamentFormat,
  request: CreateTournament,
): Terms {
  const { minPlayers: min, maxPlayers: max, title } = manifest.metadata;
  const {
    minutes,
    rounds,
    bestOf,
    maxPlayers: usual = format === 'arena' ? Math.max(2, min) : 2,
  } = request;
  const isArena = format === 'arena';
  const problem = [
    !isArena && minutes !== undefined && 'minutes: only an arena has a length',
    !isArena && usual !== 2 && 'maxPlayers: only an arena seats other than two',
    isArena && bestOf !== 1 && 'bestOf: an arena plays single matches',
    isArena &&
      (usual < Math.max(2, min) || usual > max) &&
      `maxPlayers: an arena of ${title} seats ${Math.max(2, min)} to ${max}`,
    format !== 'swiss' && rounds !== undefined && 'rounds: only a Swiss has a number of rounds',
  ].find(Boolean);
  if (problem) throw new Refused('invalid_settings', { problem });
  if (usual < min || usual > max || manifest.metadata.coop) throw new Refused('needs_two_seats');
  return {
    rounds,
    botsOnly: request.botsOnly,
    minutes: isArena ? (minutes ?? DEFAULT_ARENA_MINUTES) : undefined,
    seats: { usual, min: Math.max(2, min), max },
  };
}

/** What players and admins do with tournaments, through any process. */
export class Tournaments {
  readonly runner: TournamentRunner;
  private readonly sweeps: PeriodicJob;
  private readonly byPlayer: RateLimiter;
  private readonly byNetwork: RateLimiter;
  private readonly changes: RateLimiter;

  constructor(private readonly parts: Parts) {
    const { clock, settings } = parts;

    const crowd = Math.ceil(settings.PLAYERS_PER_ADDRESS / PLAYERS_PER_TOURNAMENT);
    this.byPlayer = RateLimiter.daily(clock, LIMITS.tournamentsPerDay);
    this.byNetwork = RateLimiter.daily(clock, Math.max(LIMITS.tournamentsPerDay, crowd));
    this.changes = new RateLimiter(
      clock,
      LIMITS.tournamentChangesPerSecond,
      LIMITS.tournamentChangeBurst,
    );
    this.runner = new TournamentRunner(parts);
    this.sweeps = new PeriodicJob(parts, SWEEP_MS, () => this.runner.sweep());
  }

  start(): Promise<void> {
    return this.sweeps.start();
  }

  async stop(): Promise<void> {
    await Promise.all([this.sweeps.stop(), this.runner.stop()]);
  }

  async create(
    { id: hostId }: Identity,
    network: string,
    request: CreateTournament,
  ): Promise<{ id: string; code: string }> {
    const { database, games, speech, viewers, clock } = this.parts;
    const { game: gameId, bestOf, classes: asked } = request;
    const game = findGame(games, gameId);
    const format = request.format ?? defaultFormat(game.handler.rules);
    const terms = termsFor(game, format, request);
    const host = await viewers.read(hostId);
    checkClassRules(host, clock.now(), gameId);
    const nameOf = speech.namerFor(host, 'tournament');
    const plan = revisePlan(
      game,
      { ...defaultPlan(game), classes: classesFor(host, asked) },
      { ...request, maxPlayers: terms.seats.usual },
      nameOf,
    );
    const [id, createdAt] = [randomUUID(), Math.floor(clock.now())];
    const row = {
      ...{ id, game: gameId, format, bestOf, hostId, createdAt, plan: JSON.stringify(plan) },
      networkGroup: createHash('sha256').update(network).digest().readUInt16BE() % NETWORK_GROUPS,
      expiresAt: createdAt + EXPIRY_MS,
      terms: JSON.stringify(terms),
    };
    return withNewCode((code) =>
      database.transaction(async (queries) => {
        if ((await lockPlayers(queries, [hostId])).length === 0) throw new Refused('unauthorized');
        const [status, limit] = [In(['open', 'running', 'paused']), LIMITS.openTournaments];
        if ((await queries.countBy(TournamentEntity, { hostId, status })) >= limit)
          throw new Refused('too_many_tournaments', { limit });
        for (const [limiter, key] of [
          [this.byPlayer, hostId],
          [this.byNetwork, network],
        ] as const)
          if (!limiter.take(key))
            throw new Refused('tournaments_today', {
              limit: Math.round(limiter.perSecond * DAY_SECONDS),
            });
        await queries.insert(TournamentEntity, { ...row, code, status: 'open' });
        return { id, code };
      }),
    );
  }

  /** Takes an id, or a code as typed. */
  async find(idOrCode: string): Promise<TournamentRow> {
    const code = readCode(idOrCode);
    if (!code && !z.uuid().safeParse(idOrCode).success) throw new Refused('tournament_not_found');
    const where = code ? { code } : { id: idOrCode.toLowerCase() };
    return this.parts.database.read((queries) => findRow(queries, where));
  }

  /** One that is not for the caller does not exist, unless they have entered it. */
  async findFor(idOrCode: string, caller: Identity | undefined): Promise<TournamentRow> {
    const row = await this.find(idOrCode);
    const isVisible = await this.parts.database.read(
      async (queries) =>
        maySee(await readCaller(queries, caller), planOf(row).classes) ||
        (caller !== undefined &&
          queries.existsBy(EntrantEntity, { tournamentId: row.id, playerId: caller.id })),
    );
    if (!isVisible) throw new Refused('tournament_not_found');
    return row;
  }

  findToChange(idOrCode: string, player: Identity): Promise<TournamentRow> {
    if (this.changes.take(player.id)) return this.findFor(idOrCode, player);
    throw new Refused('too_fast', { limit: this.changes.perSecond });
  }

  control(row: TournamentRow, control: Control, body: unknown): Promise<TournamentView> {
    return this.runner.change(row, (tournament, context) => control.use(tournament, body, context));
  }

  /** Entering again changes only the loadout, until the end. With none, it checks the one that is kept. */
  async enter(
    row: TournamentRow,
    { id: playerId, username }: Identity,
    given: unknown,
  ): Promise<TournamentView> {
    const { games, gameContent } = this.parts;
    const [game, { settings }] = [findGame(games, row.game), planOf(row)];
    await gameContent.refresh(game);
    gameContent.check(game, given, settings);
    const brings = game.handler.chooseLoadout && (given ?? null) !== null;
    const loadout = brings ? JSON.stringify(given) : null;
    if (Buffer.byteLength(loadout ?? '') > LIMITS.frameBytes)
      throw new Refused('body_too_large', { limit: LIMITS.frameBytes });
    return this.runner.change(row, async (tournament, { queries }) => {
      const entrant = tournament.entrants.find(
        (one) => one.playerId === playerId && !one.withdrawn,
      );
      if (!entrant || tournament.isOver) {
        if ((await lockPlayers(queries, [playerId])).length === 0)
          throw new Refused('unauthorized');
        if (await queries.existsBy(RemovalEntity, { tournamentId: row.id, playerId }))
          throw new Refused('removed_from_tournament');
        const viewer = await readViewer(queries, playerId, this.parts.clock.now());
        if (
          !mayEnter(viewer, {
            hostIds: row.hostId ? [row.hostId] : [],
            classes: planOf(row).classes,
          })
        )
          throw new Refused('tournament_not_found');
        checkClassRules(viewer, this.parts.clock.now(), row.game);
        if (tournament.terms.botsOnly && !viewer.ownerId) throw new Refused('bots_only');
        const earlier = tournament.entrants.find((one) => one.playerId === playerId);
        if (earlier) tournament.readmit(Object.assign(earlier, { loadout, rest: null }));
        else tournament.add(1, { playerId, username, loadout });
        return;
      }
      const refusal = gameContent.refusalOf(game, loadoutOf(entrant), settings);
      if (refusal && loadout === null) throw new Refused(refusal);
      entrant.loadout = loadout ?? entrant.loadout;
      if (entrant.rest === 'missed') tournament.setRest(entrant, null);
      // A room that waits with the refused one is replaced.
      const series = refusal && tournament.open.find(({ playing }) => playing === entrant.playing);
      if (series && (await queries.existsBy(RoomEntity, { id: series.playing, status: 'waiting' })))
        tournament.put({ ...series, playing: undefined });
    });
  }

  /** A match that they are already in is played out. */
  rest(row: TournamentRow, playerId: string, resting: boolean): Promise<TournamentView> {
    if (resting && row.format !== 'arena') throw new Refused('not_an_arena');
    return this.runner.change(row, (tournament) => {
      const entrant = tournament.entrants.find(
        (one) => one.playerId === playerId && !one.withdrawn,
      );
      if (!entrant) throw new Refused('not_entered');
      if (tournament.isOver) throw new Refused('tournament_over');
      tournament.setRest(entrant, resting ? 'chosen' : null);
    });
  }

  /** A program needs no lobby: after a no-show, asking for its seat says that it is back. */
  private async welcomeBack(playerId: string): Promise<void> {
    const rows = await this.parts.database.read(async (queries) => {
      const rest = In(['missed', 'away']);
      const entries = await queries.findBy(EntrantEntity, { playerId, rest, withdrawn: false });
      const gone = entries.map(({ tournamentId }) => tournamentId);
      const found =
        gone.length > 0
          ? await queries.findBy(TournamentEntity, { id: In(gone), status: 'running' })
          : [];
      // An arena sees for itself who is connected.
      return found.filter(
        ({ id, format }) =>
          format !== 'arena' ||
          entries.some((one) => one.tournamentId === id && one.rest === 'missed'),
      );
    });
    for (const row of rows) await this.rest(row, playerId, false).catch(() => undefined);
  }

  /**
   * An entrant whose match has no room just now waits for it, and is never told that they have no seat.
   *
   * @param rejoin takes the code of the room that awaits them, if one does
   */
  async withRoomAwaiting<Seat>(
    playerId: string,
    rejoin: (code: string | undefined) => Promise<Seat>,
  ): Promise<Seat> {
    await this.welcomeBack(playerId);
    return retryWhileMoving(async () => {
      const due = await this.parts.database.read((queries) => dueMatchOf(queries, playerId));
      return rejoin(due?.summons?.room).catch((error: unknown) => {
        const seatless = error instanceof Refused && error.refusal.code === 'no_seat';
        throw seatless && due && !due.begun ? new Refused('room_unavailable') : error;
      });
    });
  }
}
