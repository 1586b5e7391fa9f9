import type { Refusal } from '#shared/kit/rules';
import type { RoomView } from '#shared/protocol/room-state';
import type { Reservation } from '#shared/protocol/rooms';
import { clientRefusal, Failure } from './failure.ts';
import { Heartbeat } from './heartbeat.ts';
import { Listeners } from './listeners.ts';

const OPEN_TIMEOUT_MS = 10_000;

/** What the server may tell a player over any socket. */
export type Notice = { kind: 'announcement'; text: string } | { kind: 'warning'; refusal: Refusal };

/** A connection to one Colyseus room, which hears the messages named in `Incoming`. */
export interface Socket<Incoming> {
  on<Type extends keyof Incoming & string>(
    type: Type,
    listener: (payload: Incoming[Type]) => void,
  ): void;
  /** Hears a game room's state after each change, as plain data. */
  onState(listener: (state: RoomView) => void): void;
  /** Hears, once, that the socket has closed or has been silent for too long. */
  onClose(listener: () => void): void;
  /** Hears when traffic stops during play, and when it flows again. */
  onStall(listener: (isStalled: boolean) => void): void;
  send(type: string, payload?: unknown): void;
  /** The latest, or undefined while none has been measured. */
  roundTripMs(): number | undefined;
  leave(): void;
}

/** A room that opens too late is closed as a drop, which keeps its seat for the next try. */
function inTime<Room extends { connection: { close(): void } }>(
  opening: Promise<Room>,
): Promise<Room> {
  return new Promise((resolve, reject) => {
    let late = false;
    const fail = (cause?: unknown): void => {
      late = true;
      clearTimeout(timer);
      reject(new Failure(clientRefusal('connection_lost'), { cause }));
    };
    const timer = setTimeout(fail, OPEN_TIMEOUT_MS);
    opening.then((room) => {
      clearTimeout(timer);
      if (late) room.connection.close();
      else resolve(room);
    }, fail);
  });
}

export async function openSocket<Incoming>(
  serverUrl: string,
  reservation: Reservation,
  onNotice?: (notice: Notice) => void,
): Promise<Socket<Incoming>> {
  const { Client } = await import('@colyseus/sdk');
  const opening = new Client(serverUrl).consumeSeatReservation<{ toJSON(): RoomView }>(reservation);
  const room = await inTime(
    opening.then((opened) => {
      // The SDK's own reconnection resends stale inputs; a seat is regained through /api/me/rejoin.
      opened.reconnection.enabled = false;
      return opened;
    }),
  );

  const closings = new Listeners<undefined>();
  const stalls = new Listeners<boolean>();
  let state: 'open' | 'leaving' | 'closed' = 'open';
  const close = (): void => {
    if (state === 'closed') return;
    state = 'closed';
    heartbeat.stop();
    closings.emit(undefined);
  };
  const heartbeat = new Heartbeat(
    room.ping.bind(room),
    () => {
      // A dead socket can take minutes to finish closing, and nobody waits for that.
      room.removeAllListeners();
      room.connection.close();
      close();
    },
    stalls.emit.bind(stalls),
  );
  room.onLeave(close);
  room.onMessage('announcement', ({ text }: { text: string }) => {
    onNotice?.({ kind: 'announcement', text });
  });
  room.onMessage('warning', (refusal: Refusal) => {
    onNotice?.({ kind: 'warning', refusal });
  });

  return {
    on(type, listener) {
      room.onMessage(type, listener);
    },
    onState(listener) {
      room.onStateChange((next) => {
        const view = next.toJSON();
        heartbeat.pace(view.phase === 'countdown' || view.phase === 'playing');
        listener(view);
      });
    },
    onStall(listener) {
      stalls.add(listener);
    },
    onClose(listener) {
      closings.add(listener);
    },
    send(type, payload) {
      if (state === 'open') room.send(type, payload);
    },
    roundTripMs: () => heartbeat.roundTripMs,
    leave() {
      if (state !== 'open') return;
      state = 'leaving';
      heartbeat.stop();
      if (room.connection.isOpen) void room.leave();
    },
  };
}
