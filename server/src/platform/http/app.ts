import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { DESKTOP_ORIGIN } from '#shared/desktop/desktop-bridge';
import { Refused } from '#shared/protocol/errors';
import { publicOrigin } from '../settings/public-address.ts';
import type { Settings } from '../settings/settings.ts';
import { errorHandler } from './error-handler.ts';
import { REQUEST_ID_HEADER, requestIds } from './request-id.ts';
import { securityHeaders } from './security-headers.ts';

const PREFLIGHT_KEPT_SECONDS = 2 * 60 * 60;

/** A port's Express app. Colyseus's own create and join routes are never mounted. */
export function appOf(
  port: 'public' | 'admin',
  handlers: RequestHandler[],
  settings: Settings,
  logger: Logger,
): Express {
  const tls = settings.TLS_CERT !== undefined;
  const app = express().disable('x-powered-by').set('trust proxy', settings.TRUST_PROXY);
  const socketHost = port === 'public' ? publicOrigin(settings)?.hostname : undefined;
  app.use(requestIds(logger.child({ port })), securityHeaders({ tls, socketHost }));
  // Tokens, not cookies, sign calls, so other origins may be let in.
  const origin = [DESKTOP_ORIGIN, ...settings.ALLOWED_ORIGINS];
  const exposedHeaders = [REQUEST_ID_HEADER, 'Retry-After'];
  if (port === 'public') app.use(cors({ origin, exposedHeaders, maxAge: PREFLIGHT_KEPT_SECONDS }));
  // The monitor's components write their styles into the page.
  else app.use('/admin/monitor', securityHeaders({ tls, inlineStyles: true }));
  app.use(...handlers, () => {
    throw new Refused('not_found');
  });
  return app.use(errorHandler(logger));
}
