import type { QueueMessages } from '#shared/protocol/messages';
import type { CreateRoom, QueueWish, Reservation } from '#shared/protocol/rooms';
import { enter, waitOrLeave, openRoom, connectToRoom } from './enter-room.ts';
import { clientRefusal, failedWith, Failure } from './failure.ts';
import { retryDuringOutage } from './outage.ts';
import type { RoomConnection } from './room-connection.ts';
import type { Server } from './server.ts';

// Each way to a match resolves at its countdown. Until then, aborting the signal gives up whatever
// place was taken; after it the caller owns the connection.

export type QueueEvent =
  | { kind: 'queued' }
  | { kind: 'waiting'; players: number }
  | { kind: 'offerBot' }
  | { kind: 'paired' }
  | { kind: 'requeued' }
  | { kind: 'cutOff' };

/** Resolves at the countdown, or with a place in the queue when the others never came. */
function awaitStart(room: RoomConnection, signal: AbortSignal): Promise<Reservation | undefined> {
  return waitOrLeave(room, signal, (resolve, reject) => {
    room.onRoom(({ phase }) => {
      if (phase !== 'waiting') resolve(undefined);
    });
    room.onEnding((ending) => {
      if (ending.kind === 'requeue') resolve(ending.reservation);
      else reject(new Failure(ending.refusal));
    });
    room.onOutcome((outcome) => {
      if (outcome.kind === 'aborted') reject(new Failure(outcome.refusal));
    });
  });
}

/** A duel with a bot, in a private room. */
export async function startBotMatch(
  server: Server,
  wanted: Pick<CreateRoom, 'game' | 'botLevel' | 'settings' | 'loadout'>,
  signal: AbortSignal,
): Promise<RoomConnection> {
  const room = await openRoom(server, { ...wanted, private: true, maxPlayers: 2, bots: 1 }, signal);
  room.tell('ready', true);
  await awaitStart(room, signal);
  return room;
}

async function waitInQueue(
  server: Server,
  place: Reservation,
  signal: AbortSignal,
  report: (event: QueueEvent) => void,
): Promise<RoomConnection> {
  const queue = await server.open<QueueMessages>(place);
  report({ kind: 'queued' });
  const seat = await waitOrLeave<Reservation>(queue, signal, (resolve, reject) => {
    queue.on('clients', (players) => {
      report({ kind: 'waiting', players });
    });
    queue.on('offerBot', () => {
      report({ kind: 'offerBot' });
    });
    queue.on('seat', resolve);
    for (const type of ['refused', 'closed'] as const) {
      queue.on(type, (reason) => {
        reject(new Failure(reason));
      });
    }
    queue.onClose(() => {
      reject(new Failure(clientRefusal('connection_lost')));
    });
  });
  report({ kind: 'paired' });
  try {
    const room = await connectToRoom(server, seat);
    queue.send('confirm');
    return room;
  } finally {
    queue.leave();
  }
}

/** A room whose match had not begun is not rebuilt after a server's fault. */
function lostWithServer(error: unknown): never {
  const gone = failedWith(error, 'room_not_found');
  throw gone ? new Failure(clientRefusal('connection_lost'), { cause: error }) : error;
}

async function searchFrom(
  server: Server,
  first: Reservation,
  signal: AbortSignal,
  report: (event: QueueEvent) => void,
): Promise<RoomConnection> {
  let place = first;
  for (;;) {
    const room = await waitInQueue(server, place, signal, report);
    const requeue = await awaitStart(room, signal).catch(lostWithServer);
    if (!requeue) return room;
    room.leave();
    report({ kind: 'requeued' });
    place = requeue;
  }
}

/** A place in the queue that is lost to an outage is taken again. */
export function findQuickMatch(
  server: Server,
  game: string,
  signal: AbortSignal,
  report: (event: QueueEvent) => void,
  wish?: Omit<QueueWish, 'game'>,
): Promise<RoomConnection> {
  return retryDuringOutage(
    async () => searchFrom(server, await server.api.queue(game, wish), signal, report),
    signal,
    () => {
      report({ kind: 'cutOff' });
    },
  );
}

/** A player who is already in a match is taken back to it, since no other seat can be had. */
export function orRunningMatch(
  server: Server,
  signal: AbortSignal,
  search: Promise<RoomConnection>,
): Promise<RoomConnection> {
  return search.catch((error: unknown) => {
    if (!failedWith(error, 'already_playing') || signal.aborted) throw error;
    return retryDuringOutage(
      async () => enter(server, (await server.api.rejoin()).reservation, 'player', signal),
      signal,
    );
  });
}
