import type { Express, RequestHandler } from 'express';
import { apiRouter } from '../http/api-router.ts';
import { appOf } from '../http/apps.ts';
import { healthRoute } from '../http/health-route.ts';
import type { Route } from '../http/route.ts';
import type { AuthService } from '../players/auth-service.ts';
import type { Logger } from '../telemetry/logger.ts';
import type { AdminKeys } from './admin-keys.ts';
import type { AuditLog } from './audit-log.ts';
import { dashboardFiles } from './dashboard-files.ts';
import { monitorRouter } from './monitor.ts';
import { monitorCookieRouter, requireAdmin, signInRouter, signOutRouter } from './sign-in.ts';

interface Parts {
  audit: AuditLog;
  auth: AuthService;
  keys: AdminKeys;
  logger: Logger;
  routes: readonly Route[];
  /** For what is not JSON in and out. */
  guarded: readonly RequestHandler[];
  unguarded: readonly RequestHandler[];
}

/** The admin port's HTTP. One guard stands before all but the first few, so no route can miss it. */
export function adminApp({ audit, auth, keys, logger, ...served }: Parts): Express {
  return appOf(
    [
      apiRouter([healthRoute], auth),
      ...served.unguarded,
      dashboardFiles(),
      signInRouter(keys, audit, logger),
      requireAdmin(keys),
      monitorCookieRouter(keys),
      signOutRouter(),
      monitorRouter(audit),
      ...served.guarded,
      apiRouter(served.routes, auth),
    ],
    logger,
  );
}
