import type { Route } from '../http/route.ts';
import { cheatRoutes } from '../moderation/cheat-routes.ts';
import type { LobbyStore } from '../rooms/lobby-store.ts';
import type { HealthCheck } from '../telemetry/health.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import { watchRoutes } from '../telemetry/watch-routes.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import { genieRoutes } from './genie-routes.ts';
import { overviewRoutes, type OverviewParts } from './overview-routes.ts';
import { playerControls, type PlayerControlParts } from './player-controls.ts';
import { playerSearchRoute } from './player-search.ts';
import { roomControls } from './room-controls.ts';
import { tournamentControls } from './tournament-controls.ts';

export interface AdminRouteParts extends OverviewParts, PlayerControlParts {
  health: HealthCheck;
  lobbies: LobbyStore;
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
    ...tournamentControls(parts.tournaments, audit),
    audit.route(),
    ...watchRoutes(parts.metrics, parts.health),
  ];
}
