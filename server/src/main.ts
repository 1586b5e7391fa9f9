import { matchMaker } from '@colyseus/core';
import type { Summons } from '#shared/protocol/tournaments';
import { adminApp } from './admin/admin-app.ts';
import { AdminKeys } from './admin/admin-keys.ts';
import { keptAdminToken } from './admin/admin-token.ts';
import { AuditLog } from './admin/audit-log.ts';
import { adminSubject } from './admin/subject.ts';
import { Friends } from './events/lobby/friends.ts';
import { openLobby } from './events/lobby/lobby-room.ts';
import { QuickMatch } from './events/queue/quick-match.ts';
import { tournamentsSubject } from './events/tournaments/subject.ts';
import { Tournaments } from './events/tournaments/tournaments.ts';
import { Bans, withoutBanned } from './people/bans/bans.ts';
import { bansSubject } from './people/bans/subject.ts';
import type { Eviction } from './people/players/eviction.ts';
import { createAuthService } from './people/players/local-auth.ts';
import { playersSubject } from './people/players/subject.ts';
import { loadProfanityFilter } from './people/profanity/profanity.ts';
import { scheduleBackups } from './platform/backup/schedule-backups.ts';
import { backupSubject } from './platform/backup/subject.ts';
import type { Backplane } from './platform/cluster/backplane.ts';
import { Membership } from './platform/cluster/membership.ts';
import { openBackplane } from './platform/cluster/open-backplane.ts';
import { clusterSubject } from './platform/cluster/subject.ts';
import { Upkeep } from './platform/cluster/upkeep.ts';
import {
  databaseOptionsOf,
  lockDatabase,
  openDatabase,
  type Database,
} from './platform/database/database.ts';
import { databaseSubject } from './platform/database/subject.ts';
import type { Addresses } from './platform/http/addresses.ts';
import { publicApp } from './platform/http/apps.ts';
import { CallLimits } from './platform/http/call-limits.ts';
import { frontDoor } from './platform/http/front-door.ts';
import { takePorts } from './platform/http/ports.ts';
import type { Settings } from './platform/settings/settings.ts';
import { startColyseus } from './platform/sockets/colyseus.ts';
import { Reservations } from './platform/sockets/reservations.ts';
import { Topic } from './platform/sockets/topic.ts';
import type { Subject } from './platform/subject.ts';
import { ClientReports } from './platform/telemetry/client-reports.ts';
import { countingExceptions } from './platform/telemetry/count-exceptions.ts';
import { HealthCheck } from './platform/telemetry/health.ts';
import type { Logger } from './platform/telemetry/logger.ts';
import { Metrics } from './platform/telemetry/metrics.ts';
import { watchStorage } from './platform/telemetry/storage-gauges.ts';
import { systemClock, type Clock } from './platform/time/clock.ts';
import { inSteps } from './platform/time/in-steps.ts';
import { Ticker } from './platform/time/ticker.ts';
import { Strikes } from './play/anti-cheat/strikes.ts';
import { antiCheatSubject } from './play/anti-cheat/subject.ts';
import { Chat } from './play/chat/chat.ts';
import { Journal } from './play/journal/journal.ts';
import { Recovery } from './play/journal/recovery.ts';
import { ResultKeeper, type WaitingResult } from './play/journal/result-keeper.ts';
import { journalSubject } from './play/journal/subject.ts';
import { defineGameRoom } from './play/rooms/game-room.ts';
import { RoomCapacity } from './play/rooms/room-capacity.ts';
import { RoomDirectory } from './play/rooms/room-directory.ts';
import type { PolicyParts } from './play/rooms/room-policies.ts';
import { RoomRunner } from './play/rooms/room-runner.ts';
import { RoomStore } from './play/rooms/room-store.ts';
import type { ScheduledMatchEnd } from './play/rooms/scheduled-match.ts';
import { SeatRegistry } from './play/rooms/seat-registry.ts';
import { roomsSubject } from './play/rooms/subject.ts';
import { publicRoutes } from './public-routes.ts';
import { achievementsSubject } from './records/achievements/subject.ts';
import { documentsSubject } from './records/documents/subject.ts';
import { discoverGames, type InstalledGame } from './records/games/catalog.ts';
import { GameContent } from './records/games/game-content.ts';
import { installLibraries } from './records/games/library.ts';
import { gamesSubject } from './records/games/subject.ts';
import { matchesSubject } from './records/matches/subject.ts';
import { profilesSubject } from './records/profiles/subject.ts';
import { Ratings } from './records/ratings/ratings.ts';
import { ratingsSubject } from './records/ratings/subject.ts';
import { replaysSubject } from './records/replays/subject.ts';
import { Results } from './records/results/results.ts';
import { resultsSubject } from './records/results/subject.ts';

/** Lowest first, so that each table comes after those that it refers to. */
export const SUBJECTS: readonly Subject[] = [
  databaseSubject,
  clusterSubject,
  backupSubject,
  playersSubject,
  bansSubject,
  documentsSubject,
  gamesSubject,
  matchesSubject,
  ratingsSubject,
  achievementsSubject,
  resultsSubject,
  replaysSubject,
  profilesSubject,
  journalSubject,
  antiCheatSubject,
  roomsSubject,
  tournamentsSubject,
  adminSubject,
];

/** With the process's own exit, a stop takes under 10 s even when nothing answers. */
const STOP_MS = 9000;

export interface RunningServer {
  addresses: Addresses;
  adminAddress: string;
  /** Its errors count as exceptions. */
  logger: Logger;
  journal: Pick<Journal, 'settled'>;
  /** Resolves with the name of a server that has taken this one's database. This one must then stop. */
  displaced: Promise<string>;
  stop(): Promise<void>;
}

export interface Surroundings {
  logger: Logger;
  clock?: Clock;
  /** Those under `games/` by default. */
  games?: InstalledGame[];
}

async function openStorage(
  settings: Settings,
  games: InstalledGame[],
  logger: Logger,
): Promise<{ database: Database; backplane: Backplane }> {
  const database = await openDatabase({ ...databaseOptionsOf(settings, SUBJECTS), serving: true });
  try {
    await installLibraries(database, games);
    return { database, backplane: await openBackplane(settings.REDIS_URL, logger) };
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** Builds the parts, hands them to each other and starts listening. One server per process. */
export async function startServer(
  settings: Settings,
  around: Surroundings,
): Promise<RunningServer> {
  const { clock = systemClock, games = await discoverGames() } = around;
  const metrics = new Metrics(clock);
  const logger = countingExceptions(around.logger, metrics.exceptions);
  const logOf = (part: string): Logger => logger.child({ logger: part });

  // The ports and the lock come first: a second start by mistake must not touch the running server's data.
  const ports = await takePorts(settings);
  const lock = await lockDatabase(settings, ports.open.number).catch((error: unknown) => {
    ports.close();
    throw error;
  });
  const { database, backplane } = await openStorage(settings, games, logOf('cluster')).catch(
    async (error: unknown) => {
      ports.close();
      await lock.release();
      throw error;
    },
  );

  const profanity = loadProfanityFilter(settings.DATA_DIR);
  const localAuth = await createAuthService({
    database,
    clock,
    profanity,
    jwtSecret: settings.JWT_SECRET,
    signUp: settings.SIGN_UP,
  });
  const ratings = new Ratings(database);
  const results = new Results(database, games);

  const limits = new CallLimits(clock, settings);
  const colyseus = await startColyseus(ports.open.server, logOf('colyseus'), {
    clock,
    limits,
    metrics,
    backplane,
    publicAddress: settings.PUBLIC_ADDRESS,
  });
  const { processId } = matchMaker;
  const membership = new Membership(processId, { database, clock, logger: logOf('cluster') });
  await membership.join(settings.REDIS_URL === undefined);
  const journal = new Journal(processId, { database, clock, logger: logOf('journal') });
  const waitingResults = await Topic.open<WaitingResult>('waiting-results');
  const keeper = new ResultKeeper(settings.DATA_DIR, {
    results,
    waitingResults,
    clock,
    logger: logOf('results'),
  });
  const lobbies = new RoomStore(database, processId);
  const evictions = await Topic.open<Eviction>('evictions');
  const matchEnds = await Topic.open<ScheduledMatchEnd>('fixture-ends');
  const summonses = await Topic.open<{ playerId: string; summons: Summons }>('summonses');
  const reservations = new Reservations();
  evictions.listen(({ playerId }, id) => {
    reservations.revoke(playerId, id);
  });
  const bans = new Bans({ database, clock, evictions });
  const auth = withoutBanned(localAuth, bans);
  const chat = new Chat(settings.CHAT, profanity, clock);
  const seatRegistry = new SeatRegistry(backplane.register);
  const gameContent = new GameContent(database);
  for (const game of games) await gameContent.refresh(game);
  const health = new HealthCheck({ database, backplane, membership, logger: logOf('health') });
  await watchStorage(metrics, health, settings.DATA_DIR);
  const ticker = new Ticker(clock, metrics);
  const capacity = new RoomCapacity(settings.MAX_ROOMS, ticker);
  const common = {
    games,
    clock,
    ticker,
    metrics,
    database,
    lobbies,
    gameContent,
    ratings,
    journal,
    keeper,
    membership,
    register: backplane.register,
    capacity,
    reservations,
    runner: new RoomRunner({ capacity, games, lobbies, membership, seatRegistry }),
    seatRegistry,
    evictions,
    bans,
    strikes: new Strikes({ database, clock, bans, metrics }),
    matchEnds,
    summonses,
    profanity,
    chat,
  };

  const rooms = new RoomDirectory(common);
  const queue = new QuickMatch({
    ...common,
    byRating: settings.MATCH_BY_RATING,
    logger: logOf('queue'),
  });
  const requeue: PolicyParts['requeue'] = (player, game) => queue.enter(player, game, true);
  for (const game of games)
    defineGameRoom({ ...common, game, requeue, logger: logOf('rooms') }, settings.SYNC_CHECK_TICKS);
  await queue.open();
  const lobby = await openLobby({ ...common, logger: logOf('lobby') });
  const recovery = new Recovery({ ...common, logger: logOf('journal') });
  const upkeep = new Upkeep({
    ...common,
    backplane,
    lobby,
    queue,
    recovery,
    logger: logOf('cluster'),
  });
  await upkeep.start();
  const changes = await Topic.open<{ code: string; from: string }>('tournament-changes');
  const tournaments = new Tournaments({
    ...common,
    backplane,
    changes,
    settings,
    logger: logOf('tournaments'),
  });
  await tournaments.start();

  const { addresses } = ports.open;
  const reports = new ClientReports(clock, logOf('telemetry'));
  const served = { ...common, addresses, auth, reports, settings, tournaments, subjects: SUBJECTS };
  const routes = publicRoutes({
    ...served,
    newNames: limits.newNames,
    friends: new Friends(common),
    lobby,
    queue,
    rooms,
  });
  const app = publicApp(routes, auth, limits, logOf('http'));
  ports.open.answerWith(frontDoor('public', app, settings, logOf('http')));

  const admin = adminApp({
    ...served,
    audit: new AuditLog(database),
    health,
    keys: new AdminKeys(settings.ADMIN_TOKEN ?? keptAdminToken(settings.DATA_DIR), clock),
    logger: logOf('admin'),
  });
  ports.admin.answerWith(frontDoor('admin', admin, settings, logOf('http')));
  metrics.recent.start();
  const backups = await scheduleBackups(settings, SUBJECTS, { ...common, logger: logOf('backup') });

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    membership.draining = true;
    metrics.recent.stop();
    ports.open.server.close();
    await inSteps(logOf('server'), STOP_MS, {
      'hand the matches over': () =>
        Promise.all([upkeep.stop(), tournaments.stop(), backups?.stop(), journal.handOver()]),
      'close the rooms': () => colyseus.stop().then(() => journal.handOver()),
      'give up the lease': () => membership.leave(),
      'close the database': () => {
        ports.close();
        backplane.close();
        return database.close().finally(() => lock.release());
      },
    });
  }
  return {
    addresses,
    adminAddress: ports.admin.addresses.local,
    logger: logOf('server'),
    journal,
    displaced: lock.lost,
    stop: () => (stopping ??= stop()),
  };
}
