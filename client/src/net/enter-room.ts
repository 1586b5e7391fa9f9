import type { RoomMessages } from '#shared/protocol/messages';
import type { CreateRoom, Reservation, Role } from '#shared/protocol/rooms';
import { clientRefusal, Failure } from './failure.ts';
import { reserveByCode } from './room-calls.ts';
import { RoomConnection } from './room-connection.ts';
import type { Server } from './server.ts';

// Each way into a room resolves on entering. Until then, aborting the signal gives up whatever
// place was taken; after it the caller owns the connection.

/** Runs `wait`, and leaves the room if that fails or the signal aborts first. */
export async function waitOrLeave<T>(
  room: { leave(): void },
  signal: AbortSignal,
  wait: (resolve: (value: T) => void, reject: (error: Error) => void) => void,
): Promise<T> {
  let onAbort = (): void => undefined;
  try {
    signal.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      onAbort = () => {
        reject(new Error('The search for a match was cancelled.'));
      };
      signal.addEventListener('abort', onAbort);
      wait(resolve, reject);
    });
  } catch (error) {
    room.leave();
    throw error;
  } finally {
    signal.removeEventListener('abort', onAbort);
  }
}

export async function connectToRoom(
  server: Server,
  reservation: Reservation,
  role: Role = 'player',
): Promise<RoomConnection> {
  const socket = await server.open<RoomMessages>(reservation);
  return new RoomConnection(server, socket, reservation, role);
}

/** Resolves once the room's state has come, whatever its phase. */
export async function enter(
  server: Server,
  reservation: Reservation,
  role: Role,
  signal: AbortSignal,
): Promise<RoomConnection> {
  const room = await connectToRoom(server, reservation, role);
  return waitOrLeave<RoomConnection>(room, signal, (resolve, reject) => {
    room.onRoom(() => {
      resolve(room);
    });
    room.onEnding((ending) => {
      reject(new Failure(ending.kind === 'closed' ? ending.refusal : clientRefusal('no_show')));
    });
  });
}

export async function openRoom(
  server: Server,
  wanted: CreateRoom,
  signal: AbortSignal,
): Promise<RoomConnection> {
  return enter(server, await server.api.createRoom(wanted), 'player', signal);
}

/** A player who has a seat in that room returns to it. */
export async function joinRoom(
  server: Server,
  code: string,
  role: Role,
  signal: AbortSignal,
): Promise<RoomConnection> {
  return enter(server, await reserveByCode(server.api, code, role), role, signal);
}
