/** The few places where we reach past Colyseus's public interface, which is why it is pinned. */
import type { Client, Room } from '@colyseus/core';

const LONGEST_INTERVAL_MS = 2 ** 31 - 1;

function callPrivate(room: Room, method: string, ...parameters: unknown[]): void {
  const found: unknown = Reflect.get(room, method);
  if (typeof found !== 'function') throw new TypeError(`Colyseus's Room has no ${method}.`);
  Reflect.apply(found, room, parameters);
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

/** Overrides the defaults that suit none of our rooms. For `onCreate`. */
export function prepareRoom(room: Room): void {
  // With no simulation running, Colyseus would start a 60 Hz timer of its own.
  room.setTimestep(() => undefined, LONGEST_INTERVAL_MS);
  room.patchRate = null;
  const disconnect = room.disconnect.bind(room);
  room.disconnect = (closeCode) => {
    dropReservations(room);
    return disconnect(closeCode);
  };
}

export function sendFullState(room: Room, client: Client): void {
  callPrivate(room, 'sendFullState', client);
}

/** Wraps the reading of every frame, which Colyseus does unguarded in the socket's listener. */
export function interceptFrames(
  room: Room,
  intercept: (client: Client, read: () => void) => void,
): void {
  const original: unknown = Reflect.get(room, '_onMessage');
  if (typeof original !== 'function') throw new TypeError("Colyseus's Room has no _onMessage.");
  Reflect.set(room, '_onMessage', (client: Client, frame: Buffer) => {
    intercept(client, () => void Reflect.apply(original, room, [client, frame]));
  });
}

/** Colyseus sends patches straight from a buffer that it reuses, which a slow socket would outlive. */
export function copyFramesBeforeSending(client: Client): void {
  const send = client.raw.bind(client);
  client.raw = (frame, options, done) => {
    send(Buffer.from(frame), options, done);
  };
}

/** Removes a handler that one of Colyseus's own rooms registered. */
export function forgetHandler(room: Room, type: string): void {
  Reflect.deleteProperty(privateTable(privateTable(room, 'onMessageEvents'), 'events'), type);
}
