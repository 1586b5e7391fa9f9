import express, { type Express, type RequestHandler } from 'express';
import { Refused } from '#shared/protocol/errors';
import type { Logger } from '../telemetry/logger.ts';
import { apiRouter, type TokenReader } from './api-router.ts';
import type { CallLimits } from './call-limits.ts';
import { clientFiles } from './client-files.ts';
import { errorHandler } from './error-handler.ts';
import type { Route } from './route.ts';

export function appOf(handlers: RequestHandler[], logger: Logger): Express {
  const app = express();
  app.disable('x-powered-by');
  app.use(...handlers, () => {
    throw new Refused('not_found');
  });
  app.use(errorHandler(logger));
  return app;
}

/** The public port's HTTP. Colyseus's own create and join routes are never mounted. */
export function publicApp(
  routes: readonly Route[],
  auth: TokenReader,
  limits: CallLimits,
  logger: Logger,
): Express {
  return appOf([apiRouter(routes, auth, limits), clientFiles()], logger);
}
