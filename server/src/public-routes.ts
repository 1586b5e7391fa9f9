import type { IRoomCache } from '@colyseus/core';
import { gameCallRoute } from './games/call-route.ts';
import type { InstalledGame } from './games/catalog.ts';
import { gameRoutes } from './games/game-routes.ts';
import type { Outfitter } from './games/outfitter.ts';
import type { Addresses } from './http/addresses.ts';
import { healthRoute } from './http/health-route.ts';
import { withOpenApi } from './http/openapi.ts';
import type { Route } from './http/route.ts';
import { serverInfoRoute } from './http/server-info-route.ts';
import type { Friends } from './lobby/friends.ts';
import { lobbyRoutes } from './lobby/lobby-routes.ts';
import { matchRoutes } from './matches/match-routes.ts';
import { accountRoutes, type AccountParts } from './players/account-routes.ts';
import { playerRoutes } from './players/player-routes.ts';
import { queueRoutes } from './queue/queue-routes.ts';
import type { QuickMatch } from './queue/quick-match.ts';
import { leaderboardRoutes } from './ratings/leaderboard-routes.ts';
import type { RoomDirectory } from './rooms/room-directory.ts';
import { roomRoutes } from './rooms/room-routes.ts';
import type { Settings } from './settings.ts';
import type { ClientReports } from './telemetry/client-reports.ts';
import { telemetryRoute } from './telemetry/telemetry-route.ts';
import { tournamentRoutes } from './tournaments/tournament-routes.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface Parts extends AccountParts {
  addresses: Addresses;
  friends: Friends;
  games: readonly InstalledGame[];
  lobby: IRoomCache;
  outfitter: Outfitter;
  queue: QuickMatch;
  reports: ClientReports;
  rooms: RoomDirectory;
  settings: Settings;
  tournaments: Tournaments;
}

/** Every call of the public port. */
export function publicRoutes(parts: Parts): Route[] {
  const { database, games, rooms, settings, tournaments } = parts;
  const manifests = games.map(({ manifest }) => manifest);
  return withOpenApi([
    healthRoute,
    serverInfoRoute(settings, parts.addresses),
    telemetryRoute(parts.reports),
    ...gameRoutes(games),
    gameCallRoute(parts),
    ...accountRoutes(parts),
    ...playerRoutes(parts),
    ...leaderboardRoutes({ database, manifests }),
    ...matchRoutes({ database, dataDir: settings.DATA_DIR }),
    ...roomRoutes(rooms, tournaments),
    ...tournamentRoutes(tournaments),
    ...queueRoutes(parts.queue),
    ...lobbyRoutes(parts.lobby, parts.friends, rooms),
  ]);
}
