import type { Client } from '@colyseus/core';
import * as z from 'zod';
import { Refused } from '#shared/protocol/errors';
import { clientMessageShapes as shapes } from '#shared/protocol/messages';
import type { InputGuard } from '../anti-cheat/input-guard.ts';
import type { MessageRouter } from '#server/platform/sockets/message-router';
import { identityOf } from '#server/platform/sockets/reserve';
import type { Clock } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import type { HostControls } from './host-controls.ts';
import type { StateSync } from './state-sync.ts';
import type { Table } from './table.ts';

const RESYNCS_PER_SECOND = 1;
/** For the messages that change the room for everyone in it. No person clicks this fast. */
const CHANGES_PER_SECOND = 5;
const CHANGE_BURST = 20;

interface Targets {
  table: Table;
  guard: InputGuard;
  controls: HostControls;
  sync: StateSync;
  clock: Clock;
}

function rationed<Payload>(
  rations: RateLimiter,
  handle: (client: Client, payload: Payload) => void,
): (client: Client, payload: Payload) => void {
  return (client, payload) => {
    if (!rations.take(identityOf(client).id))
      throw new Refused('too_fast', { limit: rations.perSecond });
    handle(client, payload);
  };
}

/** Leads each of a game room's messages, but for chat, to the part that acts on it. */
export function routeRoomMessages(
  router: MessageRouter,
  { table, guard, controls, sync, clock }: Targets,
): void {
  const changes = new RateLimiter(clock, CHANGES_PER_SECOND, CHANGE_BURST);
  const resyncs = new RateLimiter(clock, RESYNCS_PER_SECOND, 1);

  // The guard checks this shape itself, since a malformed action is a violation.
  router.on('action', z.unknown(), (client, sent) => {
    table.act(client, guard.check(client, sent));
  });
  router.on('resign', shapes.resign, table.resign.bind(table));
  router.on('resync', shapes.resync, rationed(resyncs, sync.resend.bind(sync)));
  router.on('ready', shapes.ready, rationed(changes, table.setReady.bind(table)));
  router.on(
    'rematch',
    shapes.rematch,
    rationed(changes, (client) => {
      table.setReady(client, true);
    }),
  );
  router.on(
    'loadout',
    shapes.loadout,
    rationed(changes, (client, { loadout }) => {
      table.setLoadout(client, loadout);
    }),
  );
  router.on('start', shapes.start, controls.start.bind(controls));
  router.on('configure', shapes.configure, rationed(changes, controls.configure.bind(controls)));
  router.on(
    'addBot',
    shapes.addBot,
    rationed(changes, (client, { level }) => {
      controls.addBot(client, level);
    }),
  );
  router.on(
    'remove',
    shapes.remove,
    rationed(changes, (client, { username }) => {
      controls.remove(client, username);
    }),
  );
}
