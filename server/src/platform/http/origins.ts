import cors from 'cors';
import type { RequestHandler } from 'express';
import { DESKTOP_ORIGIN } from '#shared/desktop/desktop-bridge';
import { REQUEST_ID_HEADER } from './request-id.ts';

const PREFLIGHT_KEPT_SECONDS = 2 * 60 * 60;

/** Lets pages of these origins, and the desktop app, read the API. Tokens, not cookies, sign calls. */
export function allowOrigins(origins: readonly string[]): RequestHandler {
  return cors({
    origin: [DESKTOP_ORIGIN, ...origins],
    exposedHeaders: [REQUEST_ID_HEADER, 'Retry-After'],
    maxAge: PREFLIGHT_KEPT_SECONDS,
  });
}
