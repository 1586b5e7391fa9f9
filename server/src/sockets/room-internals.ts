/** The few places where we reach past Colyseus's public interface, which is why it is pinned. */
import type { Client, Room } from '@colyseus/core';

const LONGEST_INTERVAL_MS = 2 ** 31 - 1;

function callPrivate(room: Room, method: string, ...parameters: unknown[]): void {
  const found: unknown = Reflect.get(room, method);
  if (typeof found !== 'function') throw new TypeError(`Colyseus's Room has no ${method}.`);
  Reflect.apply(found, room, parameters);
}

/** Ends the room's own timers. With no simulation running, Colyseus would start a 60 Hz one. */
export function stopRoomTimers(room: Room): void {
  room.setTimestep(() => undefined, LONGEST_INTERVAL_MS);
  room.patchRate = null;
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
  const emitter: unknown = Reflect.get(room, 'onMessageEvents');
  const handlers: unknown = emitter instanceof Object && Reflect.get(emitter, 'events');
  if (typeof handlers !== 'object' || !handlers) throw new TypeError('Colyseus keeps no handlers.');
  Reflect.deleteProperty(handlers, type);
}
