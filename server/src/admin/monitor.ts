import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { MonitorOptions } from '@colyseus/monitor';
import express, { Router, type RequestHandler } from 'express';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { parseRequest } from '#server/platform/http/route';
import type { AuditLog } from './audit-log.ts';
import { inspectRoom, pressButton } from './monitor-calls.ts';
import { MONITOR } from './monitor-cookie.ts';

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
    .get(MONITOR, (_request, response) => {
      response.redirect(`${MONITOR}/`);
    })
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
