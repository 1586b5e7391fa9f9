import { parseCookie } from 'cookie';
import {
  Router,
  type CookieOptions,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import { adminSignInRequestShape } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { bearerOf, readJson, takesNoOptions } from '#server/platform/http/api-router';
import { parseRequest } from '#server/platform/http/route';
import type { Logger } from 'pino';
import { SIGN_IN_MS, type AdminKeys } from './admin-keys.ts';
import type { AuditLog } from './audit-log.ts';

export const MONITOR = '/admin/monitor';
const COOKIE = 'arcadehub_monitor';
/** The page and its files, which hold no data and do nothing. */
const PAGE = new RegExp(`^${MONITOR}(/?|/assets/[\\w-][\\w.-]*)$`);

function optionsFor({ secure }: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'strict', path: MONITOR, secure };
}

/** The monitor's page cannot add a header to its calls, so its JWT goes in a cookie. */
function setMonitorCookie(request: Request, response: Response, jwt: string): void {
  response.cookie(COOKIE, jwt, { ...optionsFor(request), maxAge: SIGN_IN_MS });
}

/** Browsers send `Sec-Fetch-Site` only over HTTPS and to localhost. */
function isFromOwnPage(request: Request): boolean {
  const site = request.get('Sec-Fetch-Site');
  if (site !== undefined) return site === 'same-origin';
  const referrer = request.get('Referer') ?? '';
  return URL.canParse(referrer) && new URL(referrer).host === request.host;
}

/**
 * The cookie's JWT, where it counts. To SameSite another port of this host is the same site, and
 * the monitor acts on a GET, so a call has to come from this very origin.
 */
function monitorCookieOf(request: Request): string | undefined {
  const { path } = request;
  const counts = PAGE.test(path) || (path.startsWith(`${MONITOR}/`) && isFromOwnPage(request));
  return counts ? parseCookie(request.get('Cookie') ?? '')[COOKIE] : undefined;
}

const SIGN_IN = '/admin/sign-in';

/** Gives a JWT and the monitor's cookie for the admin token, and lets no request past without one. */
export function signInRouter(keys: AdminKeys, audit: AuditLog, logger: Logger): Router {
  return (
    Router()
      .post(SIGN_IN, readJson, async (request, response) => {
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
      })
      .use(requireAdmin(keys))
      // For a dashboard that was handed its JWT, as by the desktop app, and so has no cookie yet.
      .post('/admin/cookie', readJson, takesNoOptions, async (request, response) => {
        setMonitorCookie(request, response, (await keys.issue('monitor')).jwt);
        response.json({});
      })
      .post('/admin/sign-out', readJson, takesNoOptions, (request, response) =>
        response.clearCookie(COOKIE, optionsFor(request)).json({}),
      )
  );
}

/** Lets a request pass that has the token, a sign-in's JWT, or for the monitor its cookie. */
function requireAdmin(keys: AdminKeys): RequestHandler {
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
