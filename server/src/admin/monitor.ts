import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { IRoomCache } from '@colyseus/core';
import type { MonitorOptions } from '@colyseus/monitor';
import '@colyseus/monitor/ext/Room';
import express, { Router, type RequestHandler } from 'express';
import * as z from 'zod';
import { announceRequestShape } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import { parseRequest } from '#server/platform/http/route';
import { callRoom, listingOf } from '#server/platform/sockets/call-room';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import type { AuditLog } from './audit-log.ts';
import { MONITOR } from './sign-in.ts';

// Every process needs these methods, since the monitor of any other may call them.

/** What the monitor's package adds to every room, and Colyseus's own `broadcast`. */
interface MonitoredRoom {
  getInspectData(): unknown;
  broadcast(...args: unknown[]): void;
  _forceClientDisconnect(...args: unknown[]): void;
  _sendMessageToClient(...args: unknown[]): void;
}

const announcement = [z.literal('announcement'), announceRequestShape] as const;

/** Any other message could pass for the room's own, and an edit would part the state from the match. */
const allowedShape = z.discriminatedUnion('method', [
  z.object({ method: z.literal('disconnect'), args: z.tuple([]) }),
  z.object({ method: z.literal('_forceClientDisconnect'), args: z.tuple([z.string()]) }),
  z.object({ method: z.literal('broadcast'), args: z.tuple(announcement) }),
  z.object({
    method: z.literal('_sendMessageToClient'),
    args: z.tuple([z.string(), ...announcement]),
  }),
]);

const inspectedShape = z.looseObject({ state: z.record(z.string(), z.unknown()).nullish() });

async function running(roomId: string): Promise<IRoomCache> {
  const listing = await listingOf(roomId);
  if (listing?.roomId !== roomId) throw new Refused('room_not_found');
  return listing;
}

/** A room as the monitor shows it: with the state that a spectator gets. */
async function inspectRoom(roomId: string): Promise<object> {
  await running(roomId);
  const live: unknown = await callRoom<MonitoredRoom>(roomId, 'getInspectData', []);
  const { state, ...room } = inspectedShape.parse(JSON.parse(JSON.stringify(live)));
  return { ...room, state: { ...state, secrets: undefined } };
}

/** Does what one of the monitor's buttons asks, if that is safe for our rooms. */
async function pressButton(roomId: string, method: string, args: unknown): Promise<void> {
  const { data: call } = allowedShape.safeParse({ method, args });
  if (!call) throw new Refused('monitor_refused');
  const listing = await running(roomId);
  if (call.method !== 'disconnect') {
    await callRoom<MonitoredRoom>(roomId, call.method, call.args);
  } else if (listedRoomShape.safeParse(listing.metadata).success) {
    await callRoom<GameRoomCalls>(roomId, 'closeByAdmin', []);
  } else {
    // Nothing would open the lobby or a queue again.
    throw new Refused('monitor_refused');
  }
}

const FILES = join(createRequire(import.meta.url).resolve('@colyseus/monitor'), '../static');
const CALL = `${MONITOR}/api/room/call`;
/** The page links to a font that it never uses. */
const OUTSIDE_LINK = /<link[^>]*href="https?:[^>]*>/g;

const COLUMNS: MonitorOptions['columns'] = [
  'roomId',
  'name',
  { metadata: 'code' },
  { metadata: 'phase' },
  'clients',
  'elapsedTime',
  'processId',
];

const roomShape = z.object({ roomId: z.string() });
const callShape = roomShape.extend({ method: z.string(), args: z.string() });

function parseArguments(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refused('invalid_request', { problem: 'args is not JSON' });
  }
}

/** Loaded at the first call, since most servers never get one. */
function roomList(): RequestHandler {
  let list: RequestHandler | undefined;
  return async (request, response, next) => {
    const { monitor } = await import('@colyseus/monitor');
    list ??= monitor({ prefix: MONITOR, columns: COLUMNS });
    await list(request, response, next);
  };
}

/**
 * Colyseus's monitor. Its own server answers only the list of rooms, since it would show every
 * seat's secrets and call any method of a room.
 */
export function monitorRouter(audit: AuditLog): Router {
  return Router({ strict: true })
    .get(MONITOR, (_request, response) => response.redirect(`${MONITOR}/`))
    .get(`${MONITOR}/`, async (_request, response) => {
      const page = await readFile(join(FILES, 'index.html'), 'utf8');
      // Over plain HTTP only the referrer shows that a call is the page's own.
      response.set('Referrer-Policy', 'same-origin').send(page.replace(OUTSIDE_LINK, ''));
    })
    .use(`${MONITOR}/assets`, express.static(join(FILES, 'assets')))
    .get(`${MONITOR}/api`, roomList())
    .get(`${MONITOR}/api/room`, async (request, response) => {
      response.json(await inspectRoom(parseRequest(roomShape, request.query).roomId));
    })
    .get(CALL, async (request, response) => {
      const { roomId, method, args: json } = parseRequest(callShape, request.query);
      const args = parseArguments(json);
      await audit.record(CALL, { roomId, method, args }, () => pressButton(roomId, method, args));
      response.json({});
    });
}
