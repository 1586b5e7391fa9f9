import type { Summons } from '#shared/protocol/tournaments';
import { adminApp } from './admin/admin-app.ts';
import { AdminKeys } from './admin/admin-keys.ts';
import { keptAdminToken } from './admin/admin-token.ts';
import { AuditLog } from './admin/audit-log.ts';
import { contentUploadRouter } from './admin/content-upload.ts';
import { genieRoutes } from './admin/genie-routes.ts';
import { overviewRoutes } from './admin/overview-routes.ts';
import { playerControls } from './admin/player-controls.ts';
import { playerSearchRoute } from './admin/player-search.ts';
import { roomControls } from './admin/room-controls.ts';
import { tournamentControls } from './admin/tournament-controls.ts';
import { Chat } from './chat/chat.ts';
import { loadProfanityFilter } from './chat/profanity.ts';
import { databaseOptionsOf, openDatabase, type Database } from './database/database.ts';
import { gameCallRoute } from './games/call-route.ts';
import { discoverGames, type InstalledGame } from './games/catalog.ts';
import { gameRoutes } from './games/game-routes.ts';
import { installLibraries, loadContent } from './games/libraries.ts';
import { Outfitter } from './games/outfitter.ts';
import type { Addresses } from './http/addresses.ts';
import { CallLimits } from './http/call-limits.ts';
import { frontDoor } from './http/front-door.ts';
import { healthRoute } from './http/health-route.ts';
import { withOpenApi } from './http/openapi.ts';
import { publicApp } from './http/apps.ts';
import { takePorts } from './http/ports.ts';
import { serverInfoRoute } from './http/server-info-route.ts';
import { Friends } from './lobby/friends.ts';
import { openLobby } from './lobby/lobby-room.ts';
import { lobbyRoutes } from './lobby/lobby-routes.ts';
import { matchRoutes } from './matches/match-routes.ts';
import { Results } from './matches/results.ts';
import { Bans } from './moderation/bans.ts';
import { cheatRoutes } from './moderation/cheat-routes.ts';
import { Strikes } from './moderation/strikes.ts';
import { accountRoutes } from './players/account-routes.ts';
import type { Eviction } from './players/eviction.ts';
import { createAuthService } from './players/local-auth.ts';
import { playerRoutes } from './players/player-routes.ts';
import { withoutBanned } from './players/without-banned.ts';
import { QuickMatch } from './queue/quick-match.ts';
import { queueRoutes } from './queue/queue-routes.ts';
import { leaderboardRoutes } from './ratings/leaderboard-routes.ts';
import { Ratings } from './ratings/ratings.ts';
import type { FixtureEnd } from './rooms/fixture.ts';
import { defineGameRoom } from './rooms/game-room.ts';
import { LobbyStore } from './rooms/lobby-store.ts';
import { RoomDirectory } from './rooms/room-directory.ts';
import { roomRoutes } from './rooms/room-routes.ts';
import { Whereabouts } from './rooms/whereabouts.ts';
import type { Settings } from './settings.ts';
import { startColyseus } from './sockets/colyseus.ts';
import { Topic } from './sockets/topic.ts';
import { ClientReports } from './telemetry/client-reports.ts';
import { countingExceptions } from './telemetry/count-exceptions.ts';
import { HealthCheck } from './telemetry/health.ts';
import type { Logger } from './telemetry/logger.ts';
import { Metrics } from './telemetry/metrics.ts';
import { watchStorage } from './telemetry/storage-gauges.ts';
import { telemetryRoute } from './telemetry/telemetry-route.ts';
import { scrapeHandler, watchRoutes } from './telemetry/watch-routes.ts';
import { systemClock, type Clock } from './time/clock.ts';
import { Ticker } from './time/ticker.ts';
import { tournamentRoutes } from './tournaments/tournament-routes.ts';
import { Tournaments } from './tournaments/tournaments.ts';

export interface RunningServer {
  addresses: Addresses;
  adminAddress: string;
  /** Its errors count as exceptions. */
  logger: Logger;
  stop(): Promise<void>;
}

export interface Surroundings {
  logger: Logger;
  clock?: Clock;
  /** Those under `games/` by default. */
  games?: InstalledGame[];
}

async function openStorage(settings: Settings, games: InstalledGame[]): Promise<Database> {
  const database = await openDatabase(databaseOptionsOf(settings));
  try {
    await installLibraries(database, games);
    return database;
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

  // The ports are taken first: a second start by mistake must not touch the running server's data.
  const ports = await takePorts(settings);
  const database = await openStorage(settings, games).catch((error: unknown) => {
    ports.close();
    throw error;
  });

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
  const lobbies = new LobbyStore(database);
  await lobbies.closeAll();

  const limits = new CallLimits(clock, settings);
  const colyseus = await startColyseus(ports.open.server, logOf('colyseus'), {
    clock,
    limits,
    metrics,
  });
  const evictions = await Topic.open<Eviction>('evictions');
  const fixtureEnds = await Topic.open<FixtureEnd>('fixture-ends');
  const summonses = await Topic.open<{ playerId: string; summons: Summons }>('summonses');
  const bans = new Bans({ database, clock, evictions });
  const auth = withoutBanned(localAuth, bans);
  const chat = new Chat(settings.CHAT, profanity, clock);
  const whereabouts = new Whereabouts();
  const outfitter = new Outfitter((game) => loadContent(database, game));
  for (const game of games) await outfitter.refresh(game);
  const health = new HealthCheck({ database, clock, logger: logOf('health') });
  await watchStorage(metrics, health, settings.DATA_DIR);
  const ticker = new Ticker(clock, metrics);
  const common = {
    games,
    clock,
    ticker,
    metrics,
    database,
    lobbies,
    outfitter,
    ratings,
    results,
    whereabouts,
    evictions,
    bans,
    strikes: new Strikes({ database, clock, bans, metrics }),
    fixtureEnds,
    summonses,
    profanity,
    chat,
  };

  const rooms = new RoomDirectory(common);
  const queue = new QuickMatch({
    ...common,
    rooms,
    byRating: settings.MATCH_BY_RATING,
    logger: logOf('queue'),
  });
  for (const game of games)
    defineGameRoom(game, { ...common, queue, logger: logOf('rooms') }, settings.SYNC_CHECK_TICKS);
  await queue.open();
  const lobby = await openLobby({ ...common, logger: logOf('lobby') });
  const tournaments = new Tournaments({ ...common, rooms, logger: logOf('tournaments') });
  await tournaments.resumeAll();

  const { addresses } = ports.open;
  const manifests = games.map(({ manifest }) => manifest);
  const reports = new ClientReports(clock, logOf('telemetry'));
  const routes = [
    healthRoute,
    serverInfoRoute(settings, addresses),
    telemetryRoute(reports),
    ...gameRoutes(games),
    gameCallRoute(common),
    ...accountRoutes({ ...common, auth, rooms }),
    ...playerRoutes({ database, manifests }),
    ...leaderboardRoutes({ database, manifests }),
    ...matchRoutes({ database }),
    ...roomRoutes(rooms, tournaments),
    ...tournamentRoutes(tournaments),
    ...queueRoutes(queue),
    ...lobbyRoutes(lobby, new Friends(common), rooms),
  ];
  const app = publicApp(withOpenApi(routes), auth, limits, logOf('http'));
  ports.open.answerWith(frontDoor('public', app, settings, logOf('http')));

  const audit = new AuditLog(database);
  const adminRoutes = [
    ...overviewRoutes({ games, addresses, reports }),
    ...roomControls(lobbies, audit),
    ...playerControls({ ...common, audit, auth }),
    playerSearchRoute(common),
    ...genieRoutes(audit),
    ...cheatRoutes(common, audit),
    ...tournamentControls(tournaments, audit),
    audit.route(),
    ...watchRoutes(metrics, health),
  ];
  const admin = adminApp({
    audit,
    auth,
    keys: new AdminKeys(settings.ADMIN_TOKEN ?? keptAdminToken(settings.DATA_DIR), clock),
    logger: logOf('admin'),
    routes: adminRoutes,
    guarded: [contentUploadRouter({ ...common, audit })],
    unguarded: [scrapeHandler(metrics)],
  });
  ports.admin.answerWith(frontDoor('admin', admin, settings, logOf('http')));
  metrics.recent.start();

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    health.draining = true;
    metrics.recent.stop();
    ports.close();
    await tournaments.stop();
    await colyseus.stop();
    await database.close();
  }
  return {
    addresses,
    adminAddress: ports.admin.addresses.local,
    logger: logOf('server'),
    stop: () => (stopping ??= stop()),
  };
}
