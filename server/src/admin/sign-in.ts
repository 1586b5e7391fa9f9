import { Router, type RequestHandler } from 'express';
import { adminSignInRequestShape } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { bearerOf, readJson, takesNoOptions } from '#server/platform/http/api-router';
import { parseRequest } from '#server/platform/http/route';
import type { Logger } from '#server/platform/telemetry/logger';
import type { AdminKeys } from './admin-keys.ts';
import type { AuditLog } from './audit-log.ts';
import { clearMonitorCookie, monitorCookieOf, setMonitorCookie } from './monitor-cookie.ts';

const SIGN_IN = '/admin/sign-in';

/** Gives a JWT, and the monitor's cookie, for the admin token. */
export function signInRouter(keys: AdminKeys, audit: AuditLog, logger: Logger): Router {
  return Router().post(SIGN_IN, readJson, async (request, response) => {
    parseRequest(undefined, request.query);
    const { token } = parseRequest(adminSignInRequestShape, request.body ?? {});
    keys.checkToken(token);
    // An admin must get in to see that the database is down.
    await audit
      .record(SIGN_IN, { address: request.ip }, () => undefined)
      .catch((error: unknown) => {
        logger.warn({ err: error }, "An admin's sign-in could not be written to the audit log");
      });
    setMonitorCookie(request, response, (await keys.issue('monitor')).jwt);
    response.set('Cache-Control', 'no-store').json(await keys.issue('admin'));
  });
}

/** For a dashboard that was handed its JWT, as by the desktop app, and so has no cookie yet. */
export function monitorCookieRouter(keys: AdminKeys): Router {
  return Router().post('/admin/cookie', readJson, takesNoOptions, async (request, response) => {
    setMonitorCookie(request, response, (await keys.issue('monitor')).jwt);
    response.json({});
  });
}

export function signOutRouter(): Router {
  return Router().post('/admin/sign-out', readJson, takesNoOptions, (request, response) => {
    clearMonitorCookie(request, response);
    response.json({});
  });
}

/** Lets a request pass that has the token, a sign-in's JWT, or for the monitor its cookie. */
export function requireAdmin(keys: AdminKeys): RequestHandler {
  return async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    const token = request.get('X-ADMIN-TOKEN');
    if (token) keys.checkToken(token);
    else if (
      !(await keys.opens('admin', bearerOf(request))) &&
      !(await keys.opens('monitor', monitorCookieOf(request)))
    ) {
      throw new Refused('admin_token');
    }
    next();
  };
}
