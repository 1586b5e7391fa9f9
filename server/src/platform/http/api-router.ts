import express, { Router, type Request, type RequestHandler } from 'express';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import { reservedShape, type Reservation } from '#shared/protocol/rooms';
import { doneShape } from '#shared/protocol/server-info';
import { PROTOCOL_HEADER, PROTOCOL_VERSION } from '#shared/protocol/version';
import { reachedBy } from '../settings/public-address.ts';
import { isLoopback } from './addresses.ts';
import type { CallLimits } from './call-limits.ts';
import { requestIdOf } from './request-id.ts';
import { parseRequest, RawAnswer, type Identity, type Route } from './route.ts';

export interface TokenReader {
  /** Whose token this is; `undefined` when it is not, or no longer, anyone's. */
  identify(token: string, options?: { evenIfBanned?: boolean }): Promise<Identity | undefined>;
}

const checkProtocol: RequestHandler = (request, _response, next) => {
  const version = request.get(PROTOCOL_HEADER);
  if (version !== undefined && version !== String(PROTOCOL_VERSION)) {
    throw new Refused('update_required');
  }
  next();
};

/** Whatever the content type says, so that a bare `curl -d` works. Tokens, not cookies, sign calls. */
export const readJson = express.json({ limit: LIMITS.httpBodyBytes, type: () => true });

/** For a call that is not declared through `route`. */
export const takesNoOptions: RequestHandler = (request, _response, next) => {
  for (const part of [request.query, request.body ?? {}]) parseRequest(undefined, part);
  next();
};

export function bearerOf(request: Request): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];
}

async function callerOf(
  request: Request,
  { access, evenIfBanned }: Route,
  auth: TokenReader,
): Promise<Identity | undefined> {
  if (access === 'public') return undefined;
  const token = bearerOf(request);
  return token === undefined ? undefined : auth.identify(token, { evenIfBanned });
}

function reservationIn(answer: unknown, request: Request): Reservation | undefined {
  if (typeof answer !== 'object' || answer === null || !('reservation' in answer)) return undefined;
  const { data } = reservedShape.safeParse(answer);
  return data && reachedBy(request.get('Host'), data.reservation);
}

/** Serves the routes: signs the caller in, validates the request and answers in JSON. */
export function apiRouter(
  routes: readonly Route[],
  auth: TokenReader,
  limits?: CallLimits,
): Router {
  const router = Router();

  for (const route of routes) {
    const readBody = route.maxBytes
      ? express.raw({ limit: route.maxBytes, type: () => true })
      : readJson;
    router[route.method](route.path, checkProtocol, readBody, async (request, response) => {
      await limits?.pace(request, route);
      const player = await callerOf(request, route, auth);
      limits?.charge(request, route, player);
      if (!player && route.access === 'player') throw new Refused('unauthorized');
      if (player?.isBot && route.access === 'player' && !route.forBots)
        throw new Refused('not_for_bots');
      const handle = (): unknown =>
        route.handle({
          player,
          requestId: requestIdOf(response),
          body: route.maxBytes ? undefined : parseRequest(route.body, request.body ?? {}),
          bytes: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0),
          isLocal:
            isLoopback(request.hostname) &&
            isLoopback(request.socket.remoteAddress?.replace(/^::ffff:/, '') ?? ''),
          query: parseRequest(route.query, request.query),
          hostname: request.hostname,
          network: limits?.networkOf(request) ?? '',
          params: request.params,
          param: (name) => String(request.params[name]),
        });
      const answer = await (limits ? limits.run(route, player, handle) : handle());
      if (answer instanceof RawAnswer) return answer.send(request, response);
      // An eviction voids only the reservations that exist, and one may have come during this call.
      const reservation = reservationIn(answer, request);
      if (reservation && !(await callerOf(request, route, auth))) throw new Refused('unauthorized');
      response
        .status(route.statusOf?.(answer) ?? route.status ?? 200)
        .set('Cache-Control', 'no-store')
        .json(
          reservation
            ? Object.assign({}, answer, { reservation })
            : route.answer === doneShape
              ? {}
              : answer,
        );
    });
  }
  return router;
}
