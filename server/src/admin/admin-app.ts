import type { Express, RequestHandler } from 'express';
import { apiRouter } from '../http/api-router.ts';
import { appOf } from '../http/apps.ts';
import { healthRoute } from '../http/health-route.ts';
import type { Route } from '../http/route.ts';
import type { AuthService } from '../players/auth-service.ts';
import type { Logger } from '../telemetry/logger.ts';

/** The admin port's HTTP. The guard stands before everything but `unguarded`, so no route can miss it. */
export function adminApp(
  routes: readonly Route[],
  guard: RequestHandler,
  auth: AuthService,
  logger: Logger,
  unguarded: readonly RequestHandler[] = [],
): Express {
  return appOf(
    [apiRouter([healthRoute], auth), ...unguarded, guard, apiRouter(routes, auth)],
    logger,
  );
}
