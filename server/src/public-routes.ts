import type { IRoomCache } from '@colyseus/core';
import { gameCallRoute } from './records/games/call-route.ts';
import type { InstalledGame } from './records/games/catalog.ts';
import { gameRoutes } from './records/games/game-routes.ts';
import type { GameContent } from './records/games/game-content.ts';
import type { Addresses } from './platform/http/addresses.ts';
import { healthRoute } from './platform/http/health-route.ts';
import { withOpenApi } from './platform/http/openapi.ts';
import type { Route } from './platform/http/route.ts';
import { serverInfoRoute } from './platform/http/server-info-route.ts';
import type { Friends } from './events/lobby/friends.ts';
import { lobbyRoutes } from './events/lobby/lobby-routes.ts';
import { matchRoutes } from './records/matches/match-routes.ts';
import { accountRoutes, type AccountParts } from './people/players/account-routes.ts';
import { playerRoutes } from './people/players/player-routes.ts';
import { queueRoutes } from './events/queue/queue-routes.ts';
import type { QuickMatch } from './events/queue/quick-match.ts';
import { leaderboardRoutes } from './records/ratings/leaderboard-routes.ts';
import type { RoomDirectory } from './play/rooms/room-directory.ts';
import { roomRoutes } from './play/rooms/room-routes.ts';
import type { Settings } from './platform/settings/settings.ts';
import type { ClientReports } from './platform/telemetry/client-reports.ts';
import { telemetryRoute } from './platform/telemetry/telemetry-route.ts';
import { tournamentRoutes } from './events/tournaments/tournament-routes.ts';
import type { Tournaments } from './events/tournaments/tournaments.ts';

interface Parts extends AccountParts {
  addresses: Addresses;
  friends: Friends;
  games: readonly InstalledGame[];
  lobby: IRoomCache;
  gameContent: GameContent;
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
    ...tournamentRoutes(tournaments, database),
    ...queueRoutes(parts.queue),
    ...lobbyRoutes(parts.lobby, parts.friends, rooms),
  ]);
}
