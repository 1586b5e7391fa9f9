import { createServer } from 'node:http';
import { openDatabase } from './database/database.ts';
import { discoverGames, type InstalledGame } from './games/catalog.ts';
import { gameRoutes } from './games/game-routes.ts';
import { addressesOf, type Addresses } from './http/addresses.ts';
import { healthRoute } from './http/health-route.ts';
import { holdRequests, listen } from './http/listen.ts';
import { publicApp } from './http/public-app.ts';
import { openLobby } from './lobby/lobby-room.ts';
import { lobbyRoutes } from './lobby/lobby-routes.ts';
import { matchRoutes } from './matches/match-routes.ts';
import { Results } from './matches/results.ts';
import { createAuthService } from './players/local-auth.ts';
import { playerRoutes } from './players/player-routes.ts';
import { QuickMatch } from './queue/quick-match.ts';
import { queueRoutes } from './queue/queue-routes.ts';
import { leaderboardRoutes } from './ratings/leaderboard-routes.ts';
import { Ratings } from './ratings/ratings.ts';
import { defineGameRoom } from './rooms/game-room.ts';
import { LobbyStore } from './rooms/lobby-store.ts';
import { RoomDirectory } from './rooms/room-directory.ts';
import { roomRoutes } from './rooms/room-routes.ts';
import { Whereabouts } from './rooms/whereabouts.ts';
import type { Settings } from './settings.ts';
import { startColyseus } from './sockets/colyseus.ts';
import type { Logger } from './telemetry/logger.ts';
import { systemClock, type Clock } from './time/clock.ts';
import { Ticker } from './time/ticker.ts';

export interface RunningServer {
  addresses: Addresses;
  stop(): Promise<void>;
}

export interface Surroundings {
  logger: Logger;
  clock?: Clock;
  /** Those under `games/` by default. */
  games?: InstalledGame[];
}

/** Builds the parts, hands them to each other and starts listening. One server per process. */
export async function startServer(
  settings: Settings,
  around: Surroundings,
): Promise<RunningServer> {
  const { logger, clock = systemClock, games = await discoverGames() } = around;
  const logOf = (part: string): Logger => logger.child({ logger: part });

  // The port is taken first: a second start by mistake must not touch the running server's data.
  const http = createServer();
  const answerWith = holdRequests(http);
  const port = await listen(http, settings.PORT, settings.HOST);
  const database = await openDatabase({
    dataDir: settings.DATA_DIR,
    url: settings.DB_URL,
    user: settings.DB_USER,
    password: settings.DB_PASS,
  }).catch((error: unknown) => {
    http.close();
    throw error;
  });

  const auth = await createAuthService({
    database,
    jwtSecret: settings.JWT_SECRET,
    signUp: settings.SIGN_UP,
  });
  const ratings = new Ratings(database);
  const results = new Results(database);
  const lobbies = new LobbyStore(database);
  await lobbies.closeAll();

  const colyseus = await startColyseus(http, logOf('colyseus'));
  const ticker = new Ticker(clock);
  const whereabouts = new Whereabouts();
  const rooms = new RoomDirectory({ lobbies, ratings, whereabouts });
  const quickMatch = new QuickMatch({
    clock,
    logger: logOf('queue'),
    ratings,
    rooms,
    whereabouts,
    games,
    byRating: settings.MATCH_BY_RATING,
  });
  const forRooms = { clock, ticker, logger: logOf('rooms'), lobbies, ratings, results };
  for (const game of games) defineGameRoom(game, { ...forRooms, whereabouts, queue: quickMatch });
  await quickMatch.open();
  const lobby = await openLobby({ clock, logger: logOf('lobby') });

  const manifests = games.map(({ manifest }) => manifest);
  const routes = [
    healthRoute,
    ...gameRoutes(games),
    ...playerRoutes({ database, auth }),
    ...leaderboardRoutes({ database, manifests }),
    ...matchRoutes({ database }),
    ...roomRoutes(rooms, games),
    ...queueRoutes(quickMatch),
    ...lobbyRoutes(lobby),
  ];
  answerWith(publicApp(routes, auth, logOf('http')));

  let stopping: Promise<void> | undefined;
  async function stop(): Promise<void> {
    http.close();
    await colyseus.stop();
    http.closeAllConnections();
    await database.close();
  }
  return { addresses: addressesOf(settings.HOST, port), stop: () => (stopping ??= stop()) };
}
