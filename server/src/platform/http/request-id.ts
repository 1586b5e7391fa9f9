import { randomUUID } from 'node:crypto';
import type { RequestHandler, Response } from 'express';
import type { Logger } from 'pino';

export const REQUEST_ID_HEADER = 'X-Request-Id';
const SANE_ID = /^[\w.:=+/-]{1,128}$/;
const MAX_PATH_CHARACTERS_LOGGED = 200;

/** Gives each request an id, returns it, and logs the request without its query or headers. */
export function requestIds(logger: Logger): RequestHandler {
  return (request, response, next) => {
    const given = request.get(REQUEST_ID_HEADER) ?? '';
    const requestId = SANE_ID.test(given) ? given : randomUUID();
    response.set(REQUEST_ID_HEADER, requestId);
    if (logger.isLevelEnabled('debug')) {
      const { method, ip } = request;
      const path = request.path.slice(0, MAX_PATH_CHARACTERS_LOGGED);
      const began = performance.now();
      response.once('close', () => {
        const ms = Math.round(performance.now() - began);
        logger.debug({ requestId, method, path, ip, status: response.statusCode, ms }, 'Request');
      });
    }
    next();
  };
}

export function requestIdOf(response: Response): string | undefined {
  return response.get(REQUEST_ID_HEADER);
}
