import express, { Router, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Tournaments } from '#server/events/tournaments/tournaments';
import { apiRouter } from '#server/platform/http/api-router';
import { builtPages } from '#server/platform/http/client-files';
import { healthRoute } from '#server/platform/http/server-routes';
import type { RoomStore } from '#server/play/rooms/room-store';
import type { InstalledGames } from '#server/records/games/installed-games';
import type { AdminKeys } from './admin-keys.ts';
import { cheatRoutes } from './cheat-routes.ts';
import { contentUploadRouter } from './content-upload.ts';
import { gameControls } from './game-controls.ts';
import { genieRoutes } from './genie-routes.ts';
import { monitorRouter } from './monitor.ts';
import { overviewRoutes, type OverviewParts } from './overview-routes.ts';
import { playerControls, type PlayerControlParts } from './player-controls.ts';
import { playerSearchRoute } from './player-search.ts';
import { roomControls } from './room-controls.ts';
import { signInRouter } from './sign-in.ts';
import { tournamentControls } from './tournament-controls.ts';

const BUILT_DASHBOARD = builtPages('admin');

interface Parts extends OverviewParts, PlayerControlParts {
  keys: AdminKeys;
  installed: InstalledGames;
  logger: Logger;
  roomStore: RoomStore;
  tournaments: Tournaments;
}

/** The admin port's HTTP. One guard stands before all but the first few, so no route can miss it. */
export function adminHandlers(parts: Parts): RequestHandler[] {
  const { audit, auth, keys, logger } = parts;
  const { registry } = parts.metrics;
  // The dashboard's page is also the sign-in page. It holds no data.
  const open = Router()
    .get('/metrics', async (_, response) =>
      response.set('Content-Type', registry.contentType).end(await registry.metrics()),
    )
    .get('/', (_, response) => response.redirect('/admin'))
    .get('/admin', (_, response) => response.sendFile('index.html', { root: BUILT_DASHBOARD }))
    .use('/sign-in-assets', express.static(BUILT_DASHBOARD, { index: false, fallthrough: false }));
  const routes = [
    ...overviewRoutes(parts),
    ...roomControls(parts.roomStore, audit),
    ...playerControls(parts),
    playerSearchRoute(parts),
    ...genieRoutes(audit),
    ...cheatRoutes(parts, audit),
    ...tournamentControls(parts, audit),
    ...gameControls(parts, audit),
    audit.route(),
  ];
  return [
    apiRouter([healthRoute], auth),
    open,
    signInRouter(keys, audit, logger),
    monitorRouter(audit),
    contentUploadRouter(parts),
    apiRouter(routes, auth),
  ];
}
