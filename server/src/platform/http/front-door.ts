import express, { type Express, type RequestHandler } from 'express';
import type { Settings } from '../settings/settings.ts';
import type { Logger } from '../telemetry/logger.ts';
import { allowOrigins } from './origins.ts';
import { publicOrigin } from './public-address.ts';
import { requestIds } from './request-id.ts';
import { securityHeaders } from './security-headers.ts';

/** Its components write their styles into the page. */
const MONITOR_PATH = '/admin/monitor';

/** What every request of a port meets before the port's own app, which inherits its trust in proxies. */
export function frontDoor(
  port: 'public' | 'admin',
  app: RequestHandler,
  settings: Settings,
  logger: Logger,
): Express {
  const tls = settings.TLS_CERT !== undefined;
  const door = express().disable('x-powered-by').set('trust proxy', settings.TRUST_PROXY);
  const socketHost = port === 'public' ? publicOrigin(settings)?.hostname : undefined;
  door.use(requestIds(logger.child({ port })), securityHeaders({ tls, socketHost }));
  if (port === 'public') door.use(allowOrigins(settings.ALLOWED_ORIGINS));
  else door.use(MONITOR_PATH, securityHeaders({ tls, inlineStyles: true }));
  return door.use(app);
}
