import type { IRoomCache } from '@colyseus/core';
import type { Friends } from './events/lobby/friends.ts';
import { lobbyRoutes } from './events/lobby/lobby-routes.ts';
import { queueRoutes } from './events/queue/queue-routes.ts';
import type { QuickMatch } from './events/queue/quick-match.ts';
import { tournamentRoutes } from './events/tournaments/tournament-routes.ts';
import type { Tournaments } from './events/tournaments/tournaments.ts';
import type { AccountParts } from './people/players/account-routes.ts';
import { playersSubject } from './people/players/subject.ts';
import type { Addresses } from './platform/http/addresses.ts';
import { healthRoute } from './platform/http/health-route.ts';
import { withOpenApi } from './platform/http/openapi.ts';
import type { Route } from './platform/http/route.ts';
import { serverInfoRoute } from './platform/http/server-info-route.ts';
import type { Settings } from './platform/settings/settings.ts';
import type { Reservations } from './platform/sockets/reservations.ts';
import type { ClientReports } from './platform/telemetry/client-reports.ts';
import { telemetryRoute } from './platform/telemetry/telemetry-route.ts';
import type { RoomDirectory } from './play/rooms/room-directory.ts';
import { roomRoutes } from './play/rooms/room-routes.ts';
import type { InstalledGame } from './records/games/catalog.ts';
import type { GameContent } from './records/games/game-content.ts';
import { gamesSubject } from './records/games/subject.ts';
import { profilesSubject, readOwnProfile } from './records/profiles/subject.ts';
import { ratingsSubject } from './records/ratings/subject.ts';
import { replaysSubject } from './records/replays/subject.ts';
import { resultsSubject } from './records/results/subject.ts';

interface Parts extends Omit<AccountParts, 'readOwnProfile'> {
  addresses: Addresses;
  friends: Friends;
  games: readonly InstalledGame[];
  lobby: IRoomCache;
  gameContent: GameContent;
  queue: QuickMatch;
  reports: ClientReports;
  reservations: Reservations;
  rooms: RoomDirectory;
  settings: Settings;
  tournaments: Tournaments;
}

/** Every call of the public port. */
export function publicRoutes(parts: Parts): Route[] {
  const { database, games, rooms, settings, tournaments } = parts;
  return withOpenApi([
    healthRoute,
    serverInfoRoute(settings, parts.addresses),
    telemetryRoute(parts.reports),
    ...gamesSubject.routes(parts),
    ...playersSubject.routes({ ...parts, readOwnProfile }),
    ...profilesSubject.routes(database),
    ...ratingsSubject.routes(database, games),
    ...resultsSubject.routes(database, games),
    ...replaysSubject.routes(database, settings.DATA_DIR),
    ...roomRoutes(rooms, tournaments),
    ...tournamentRoutes(tournaments, database),
    ...queueRoutes(parts.queue),
    ...lobbyRoutes(parts.lobby, parts.reservations, parts.friends, rooms),
  ]);
}
