import type { IRoomCache } from '@colyseus/core';
import '@colyseus/monitor/ext/Room';
import * as z from 'zod';
import { announceRequestShape } from '#shared/protocol/admin';
import { Refused } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import { callRoom, listingOf } from '#server/platform/sockets/call-room';
import type { GameRoomCalls } from '#server/play/rooms/game-room';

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
export async function inspectRoom(roomId: string): Promise<object> {
  await running(roomId);
  const live: unknown = await callRoom<MonitoredRoom>(roomId, 'getInspectData', []);
  const { state, ...room } = inspectedShape.parse(JSON.parse(JSON.stringify(live)));
  return { ...room, state: { ...state, secrets: undefined } };
}

/** Does what one of the monitor's buttons asks, if that is safe for our rooms. */
export async function pressButton(roomId: string, method: string, args: unknown): Promise<void> {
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
