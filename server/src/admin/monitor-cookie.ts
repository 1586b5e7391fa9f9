import type { CookieOptions, Request, Response } from 'express';
import { SIGN_IN_MS } from './admin-keys.ts';

export const MONITOR = '/admin/monitor';
const NAME = 'arcadehub_monitor';
const VALUE = new RegExp(`(?:^|; *)${NAME}=([\\w.-]+)`);
/** The page and its files, which hold no data and do nothing. */
const PAGE = new RegExp(`^${MONITOR}(/?|/assets/[\\w-][\\w.-]*)$`);

function optionsFor({ secure }: Request): CookieOptions {
  return { httpOnly: true, sameSite: 'strict', path: MONITOR, secure };
}

/** The monitor's page cannot add a header to its calls, so its JWT goes in a cookie. */
export function setMonitorCookie(request: Request, response: Response, jwt: string): void {
  response.cookie(NAME, jwt, { ...optionsFor(request), maxAge: SIGN_IN_MS });
}

export function clearMonitorCookie(request: Request, response: Response): void {
  response.clearCookie(NAME, optionsFor(request));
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
export function monitorCookieOf(request: Request): string | undefined {
  const { path } = request;
  const counts = PAGE.test(path) || (path.startsWith(`${MONITOR}/`) && isFromOwnPage(request));
  return counts ? VALUE.exec(request.get('Cookie') ?? '')?.[1] : undefined;
}
