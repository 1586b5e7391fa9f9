import type { Express } from 'express';
import { apiRouter } from '#server/platform/http/api-router';
import { appOf } from '#server/platform/http/apps';
import { healthRoute } from '#server/platform/http/health-route';
import type { Logger } from '#server/platform/telemetry/logger';
import { scrapeHandler } from '#server/platform/telemetry/watch-routes';
import type { AdminKeys } from './admin-keys.ts';
import { adminRoutes, type AdminRouteParts } from './admin-routes.ts';
import { contentUploadRouter } from './content-upload.ts';
import { dashboardFiles } from './dashboard-files.ts';
import { monitorRouter } from './monitor.ts';
import { monitorCookieRouter, requireAdmin, signInRouter, signOutRouter } from './sign-in.ts';

interface Parts extends AdminRouteParts {
  keys: AdminKeys;
  logger: Logger;
}

/** The admin port's HTTP. One guard stands before all but the first few, so no route can miss it. */
export function adminApp(parts: Parts): Express {
  const { audit, auth, keys, logger } = parts;
  return appOf(
    [
      apiRouter([healthRoute], auth),
      scrapeHandler(parts.metrics),
      dashboardFiles(),
      signInRouter(keys, audit, logger),
      requireAdmin(keys),
      monitorCookieRouter(keys),
      signOutRouter(),
      monitorRouter(audit),
      contentUploadRouter(parts),
      apiRouter(adminRoutes(parts), auth),
    ],
    logger,
  );
}
