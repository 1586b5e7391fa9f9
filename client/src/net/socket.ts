import type { RoomView } from '#shared/protocol/room-state';
import type { Reservation } from '#shared/protocol/rooms';
import { clientRefusal, Failure } from './failure.ts';

/** A connection to one Colyseus room, which hears the messages named in `Incoming`. */
export interface Socket<Incoming> {
  on<Type extends keyof Incoming & string>(
    type: Type,
    listener: (payload: Incoming[Type]) => void,
  ): void;
  /** Hears a game room's state after each change, as plain data. */
  onState(listener: (state: RoomView) => void): void;
  onClose(listener: () => void): void;
  send(type: string, payload?: unknown): void;
  ping(listener: (roundTripMs: number) => void): void;
  leave(): void;
}

export async function openSocket<Incoming>(
  serverUrl: string,
  reservation: Reservation,
): Promise<Socket<Incoming>> {
  const { Client } = await import('@colyseus/sdk');
  const room = await new Client(serverUrl)
    .consumeSeatReservation<{ toJSON(): RoomView }>(reservation)
    .catch((cause: unknown) => {
      throw new Failure(clientRefusal('connection_lost'), { cause });
    });
  // The SDK's own reconnection resends stale inputs; a seat is regained through /api/me/rejoin.
  room.reconnection.enabled = false;

  let open = true;
  room.onLeave(() => {
    open = false;
  });

  return {
    on(type, listener) {
      room.onMessage(type, listener);
    },
    onState(listener) {
      room.onStateChange((state) => {
        listener(state.toJSON());
      });
    },
    onClose(listener) {
      room.onLeave(listener);
    },
    send(type, payload) {
      if (open) room.send(type, payload);
    },
    ping(listener) {
      room.ping(listener);
    },
    leave() {
      if (open && room.connection.isOpen) void room.leave();
      open = false;
    },
  };
}
