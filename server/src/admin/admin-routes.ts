import type { Route } from '#server/platform/http/route';
import { cheatRoutes } from '#server/play/anti-cheat/cheat-routes';
import type { RoomStore } from '#server/play/rooms/room-store';
import type { HealthCheck } from '#server/platform/telemetry/health';
import type { Metrics } from '#server/platform/telemetry/metrics';
import { watchRoutes } from '#server/platform/telemetry/watch-routes';
import type { Tournaments } from '#server/events/tournaments/tournaments';
import { genieRoutes } from './genie-routes.ts';
import { overviewRoutes, type OverviewParts } from './overview-routes.ts';
import { playerControls, type PlayerControlParts } from './player-controls.ts';
import { playerSearchRoute } from './player-search.ts';
import { roomControls } from './room-controls.ts';
import { tournamentControls } from './tournament-controls.ts';

export interface AdminRouteParts extends OverviewParts, PlayerControlParts {
  health: HealthCheck;
  lobbies: RoomStore;
  metrics: Metrics;
  tournaments: Tournaments;
}

/** The admin API's calls that take and give JSON. */
export function adminRoutes(parts: AdminRouteParts): Route[] {
  const { audit } = parts;
  return [
    ...overviewRoutes(parts),
    ...roomControls(parts.lobbies, audit),
    ...playerControls(parts),
    playerSearchRoute(parts),
    ...genieRoutes(audit),
    ...cheatRoutes(parts, audit),
    ...tournamentControls(parts, audit),
    audit.route(),
    ...watchRoutes(parts.metrics, parts.health),
  ];
}
