import express, { type Express } from 'express';
import { Refused } from '#shared/protocol/errors';
import type { AuthService } from '../players/auth-service.ts';
import type { Logger } from '../telemetry/logger.ts';
import { apiRouter } from './api-router.ts';
import { clientFiles } from './client-files.ts';
import { errorHandler } from './error-handler.ts';
import type { Route } from './route.ts';

/** The public port's HTTP. Colyseus's own create and join routes are never mounted. */
export function publicApp(routes: readonly Route[], auth: AuthService, logger: Logger): Express {
  const app = express();
  app.disable('x-powered-by');
  app.use(apiRouter(routes, auth), clientFiles(), () => {
    throw new Refused('not_found');
  });
  app.use(errorHandler(logger));
  return app;
}
