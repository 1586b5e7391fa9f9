/** The few places where we reach past Colyseus's public interface, which is why it is pinned. */
import { ClientState, Room, type Client } from '@colyseus/core';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { Backlog } from './backlog.ts';

const LONGEST_INTERVAL_MS = 2 ** 31 - 1;
const returnShape = z.object({ reconnectionToken: z.string() });
const holderShape = z.object({ id: z.string() });

function callPrivate(holder: object, method: string, ...parameters: unknown[]): void {
  const found: unknown = Reflect.get(holder, method);
  if (typeof found !== 'function') throw new TypeError(`Colyseus's Room has no ${method}.`);
  Reflect.apply(found, holder, parameters);
}

function privateTable(holder: object, name: string): object {
  const found: unknown = Reflect.get(holder, name);
  if (typeof found !== 'object' || !found) throw new TypeError(`Colyseus's Room has no ${name}.`);
  return found;
}

/** Colyseus would keep a closing room, and a stopping server, until the unused ones lapse. */
function dropReservations(room: Room): void {
  const seats = privateTable(room, '_reservedSeats');
  const timeouts = privateTable(room, '_reservedSeatTimeouts');
  for (const sessionId of Object.keys(seats)) {
    clearTimeout(Number(Reflect.get(timeouts, sessionId)));
    Reflect.deleteProperty(seats, sessionId);
  }
}

/** Colyseus keeps every message for a client that has not yet answered its greeting. */
function boundJoinQueue(client: Client): void {
  const queue = privateTable(client, '_enqueuedMessages');
  const backlog = new Backlog();
  let bytes = 0;
  Reflect.set(queue, 'push', (frame: Uint8Array) => {
    if (!backlog.overflows(bytes, frame.length)) Array.prototype.push.call(queue, frame);
    else if (client.ref instanceof WebSocket) client.ref.terminate();
    bytes += frame.length;
  });
}

/** Overrides the defaults that suit none of our rooms. For `onCreate`. */
export function prepareRoom(room: Room): void {
  // With no simulation running, Colyseus would start a 60 Hz timer of its own.
  room.setTimestep(() => undefined, LONGEST_INTERVAL_MS);
  room.patchRate = null;
  const join: unknown = Reflect.get(room, '_onJoin');
  if (typeof join !== 'function') throw new TypeError("Colyseus's Room has no _onJoin.");
  Reflect.set(room, '_onJoin', (client: Client, ...rest: unknown[]): unknown => {
    boundJoinQueue(client);
    const joined: unknown = Reflect.apply(join, room, [client, ...rest]);
    // The join now waits for the client's old socket, which after a change of network never closes.
    const token = returnShape.safeParse(rest[1]).data?.reconnectionToken;
    if (token && room.clients.get(client.sessionId) !== client) room.checkReconnectionToken(token);
    return joined;
  });
  const disconnect = room.disconnect.bind(room);
  room.disconnect = (closeCode) => {
    dropReservations(room);
    return disconnect(closeCode);
  };
}

export function sendFullState(room: Room, client: Client): void {
  callPrivate(room, 'sendFullState', client);
}

/** Runs whenever the whole state is asked for, by a client or by the monitor. For once `state` is set. */
export function beforeFullState(room: Room, prepare: () => void): void {
  const serializer = privateTable(room, '_serializer');
  const original: unknown = Reflect.get(serializer, 'getFullState');
  if (typeof original !== 'function') throw new TypeError("Colyseus's Room has no getFullState.");
  Reflect.set(serializer, 'getFullState', (...given: unknown[]): unknown => {
    prepare();
    const state: unknown = Reflect.apply(original, serializer, given);
    return state;
  });
}

/** Forgets the state's unsent changes, by patching them out to nobody. */
export function dropChanges(room: Room): void {
  callPrivate(privateTable(room, '_serializer'), 'applyPatches', []);
}

/** To those who have the state. Whoever is still joining gets it whole, later. */
export function sendPatch({ clients }: Room, patch: Uint8Array): void {
  for (let index = 0; index < clients.length; index++) {
    const client = clients[index];
    if (client?.state === ClientState.JOINED) client.raw(patch);
  }
}

/** Wraps the reading of every frame, which Colyseus does unguarded in the socket's listener. */
export function interceptFrames(
  room: Room,
  intercept: (client: Client, read: () => void) => void,
): void {
  const original: unknown = Reflect.get(room, '_onMessage');
  if (typeof original !== 'function') throw new TypeError("Colyseus's Room has no _onMessage.");
  Reflect.set(room, '_onMessage', (client: Client, frame: Buffer) => {
    // Colyseus would go on listening to a socket that is flooding, or that it has sent away.
    const { ref: socket } = client;
    if (socket instanceof WebSocket && (socket.isPaused || socket.readyState !== socket.OPEN))
      return;
    intercept(client, () => void Reflect.apply(original, room, [client, frame]));
  });
}

/** The id of the player whom a reservation or a reconnection token lets into the room. */
export function holderOfSeat(room: unknown, sessionId: string, token?: string): string | undefined {
  if (!(room instanceof Room) || !room.hasReservedSeat(sessionId, token)) return undefined;
  const seat: unknown = Reflect.get(privateTable(room, '_reservedSeats'), sessionId);
  return holderShape.safeParse(Array.isArray(seat) ? seat[1] : room.clients.get(sessionId)?.auth)
    .data?.id;
}

/** Marks a player's unused reservations as used. Colyseus's own timers still clear them away. */
export function voidReservations(room: Room, playerId: string): void {
  const seats: unknown[] = Object.values(privateTable(room, '_reservedSeats'));
  for (const seat of seats) {
    if (Array.isArray(seat) && holderShape.safeParse(seat[1]).data?.id === playerId) seat[2] = true;
  }
}

/** Lets timers run between a socket's frames. `ws` offers this only for all sockets at once. */
export function readOneFramePerTurn(socket: WebSocket, on: boolean): void {
  Reflect.set(privateTable(socket, '_receiver'), '_allowSynchronousEvents', !on);
}
