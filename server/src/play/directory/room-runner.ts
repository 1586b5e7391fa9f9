import { matchMaker, type IRoomCache } from '@colyseus/core';
import pRetry from 'p-retry';
import { refusal, Refused } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import { mayEnter, type Audience, type Viewer } from '#server/people/social/reach';
import type { Speech } from '#server/people/social/speech';
import type { Membership } from '#server/platform/cluster/membership';
import type { Database } from '#server/platform/database/connection';
import { listingOf, localRoom } from '#server/platform/sockets/call-room';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { Rebuilt } from '../journal/recovery.ts';
import type { RoomRow } from '../registry/room-entity.ts';
import { roomPlanShape, type RoomPlan } from '../registry/room-plan.ts';
import type { SeatRegistry } from '../registry/seat-registry.ts';
import type { RoomCapacity } from '../rooms/room-capacity.ts';
import { audienceOf } from '../rooms/room-listing.ts';
import type { Opening, RoomOptions } from '../rooms/room-options.ts';
import type { RoomStore } from '../rooms/room-store.ts';

export interface RunningRoom {
  roomId: string;
  code: string;
  listing: IRoomCache;
}

interface Parts {
  capacity: RoomCapacity;
  games: readonly InstalledGame[];
  roomStore: RoomStore;
  membership: Membership;
  seatRegistry: SeatRegistry;
  database: Database;
  speech: Speech;
}

/** What a room that is not running would be opened with again, as JSON. */
function planAtRest({ plan, draft, hostId, status }: RoomRow): string | null {
  return plan ?? (hostId !== null && status === 'waiting' ? draft : null);
}

/** Starts the Colyseus room behind a code, and sees to it that there is only ever one. */
export class RoomRunner {
  constructor(private readonly parts: Parts) {}

  /** Opens a room with its first players seated. The caller enters them in the seat registry. */
  async open(game: string, opening: Opening, ownerId: string | null): Promise<RunningRoom> {
    const { roomStore } = this.parts;
    const processId = this.placeFor(opening, ownerId);
    const row = await roomStore.open(game, opening.plan, ownerId, opening.scheduled?.matchId);
    try {
      // The stop may have begun while the row was being written.
      if (this.parts.membership.draining) throw new Refused('server_stopping');
      const listing = await this.run(row, opening, processId);
      return { roomId: listing.roomId, code: row.code, listing };
    } catch (error) {
      if (
        error instanceof Refused &&
        ['server_full', 'server_stopping'].includes(error.refusal.code)
      )
        await roomStore.remove(row.id);
      throw error;
    }
  }

  /** The running room with this code. A persistent room that is empty is started again. */
  async find(code: string, viewer: Viewer, network: string): Promise<IRoomCache> {
    const found = await this.lookUp(code, viewer);
    if ('running' in found) return found.running;
    const opening: Opening = { plan: found.plan, source: 'room', entrants: [], network };
    return this.run(found.row, opening, this.placeFor(opening, found.row.hostId));
  }

  /** A room that is not for this viewer does not exist, unless they hold a seat there. */
  async lookUp(
    code: string,
    viewer: Viewer,
  ): Promise<{ running: IRoomCache } | { row: RoomRow; plan: RoomPlan }> {
    const { games, roomStore, membership } = this.parts;
    const row = await roomStore.findByCode(code);
    if (!row) throw new Refused('room_not_found');
    const { id, game, roomId, processId } = row;
    const plan = planAtRest(row);
    const running = await listingOf(roomId);
    const audience = running ? audienceOf(running) : this.audienceAtRest(row, viewer);
    if (
      !mayEnter(viewer, audience) &&
      (await this.parts.seatRegistry.seatOf(viewer.id))?.roomId !== roomId
    )
      throw new Refused('room_not_found');
    if (running) return { running };
    // Redis may have lost the listing of a room that is still there.
    const unlisted =
      roomId !== null &&
      (processId === membership.id ? localRoom(roomId) : membership.holdsLease(processId));
    if (unlisted || (await roomStore.hasMatchInJournal(id))) throw new Refused('room_unavailable');
    if (plan === null) throw new Refused('room_not_found');
    const { title } = findGame(games, game).manifest.metadata;
    const isShown = await this.parts.database.read((queries) =>
      this.parts.speech.isShown(queries, row.hostId),
    );
    return {
      row,
      plan: { ...roomPlanShape.parse(JSON.parse(plan)), ...(!isShown && { name: title }) },
    };
  }

  /** Of a room that is not running. One that is moving tells nothing but that, so anyone may ask. */
  audienceAtRest(row: RoomRow, viewer: Viewer): Audience {
    const [{ hostId }, plan] = [row, planAtRest(row)];
    if (plan === null) return { hostIds: [], classes: viewer.classes };
    return {
      hostIds: hostId ? [hostId] : [],
      classes: roomPlanShape.parse(JSON.parse(plan)).classes,
    };
  }

  /** Opens a rebuilt match's room in this process, under its old code. */
  async reopen(rebuilt: Rebuilt): Promise<void> {
    const { roomStore, seatRegistry } = this.parts;
    const { room, plan, source, seats, record } = rebuilt.opening;
    const players = seats.flatMap((seat, index) =>
      'id' in seat && rebuilt.match.isSeated(index) ? seat.id : [],
    );
    // The match's last room may still be listed, and each call to it would wait for a timeout.
    const places = await Promise.all(players.map((id) => seatRegistry.roomOf(id)));
    for (const last of [
      await listingOf((await roomStore.findByCode(room.code))?.roomId),
      ...places,
    ]) {
      const isOwn = listedRoomShape.safeParse(last?.metadata).data?.code === room.code;
      if (last && isOwn) await matchMaker.driver.remove(last.roomId);
    }
    const opening = { plan: { ...plan, bots: [] }, source, entrants: [], scheduled: room.fixture };
    const options: RoomOptions = { ...room, ...opening, rebuilt };
    const listing = await matchMaker.handleCreateRoom(record.game, options);
    // Whoever has taken another place meanwhile keeps that.
    await seatRegistry.restore(listing.roomId).catch(() => undefined);
  }

  /** Chooses the process, and refuses at once if that is this one and it is full. */
  private placeFor({ network }: Opening, ownerId: string | null): string {
    const { capacity, membership } = this.parts;
    if (membership.draining) throw new Refused('server_stopping');
    // The load balancer spreads the rooms that players open, but not the queue's or a tournament's.
    const processId = ownerId === null ? membership.nextHost() : membership.id;
    if (processId === membership.id) capacity.check(network);
    return processId;
  }

  private async run(row: RoomRow, opening: Opening, processId: string): Promise<IRoomCache> {
    const { roomStore, membership } = this.parts;
    const { id: lobbyId, code, game, hostId: ownerId, roomId: lastRoomId } = row;
    const options: RoomOptions = { ...opening, code, lobbyId, ownerId, lastRoomId, processId };
    try {
      return await matchMaker.createRoom(game, options);
    } catch (error) {
      // Colyseus passes on only the text of what `onCreate` throws.
      if (error instanceof Error && error.message === refusal('server_full').message)
        throw new Refused('server_full');
      const { roomId = null } = (await roomStore.findByCode(code)) ?? {};
      const first = roomId === lastRoomId ? undefined : await listingOf(roomId);
      if (first) return first;
      throw roomId === lastRoomId && processId === membership.id
        ? error
        : new Refused('room_unavailable');
    }
  }
}

/** Long enough for a lease to run out and the match to be rebuilt, and short of a client's timeout. */
const MOVE_TIMEOUT_MS = 9000;
const RETRY_MS = 200;

/** Waits for a room that is moving to another process, so that its players are in as soon as it is. */
export function retryWhileMoving<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  return pRetry(attempt, {
    retries: Infinity,
    factor: 1,
    minTimeout: RETRY_MS,
    maxRetryTime: MOVE_TIMEOUT_MS,
    shouldRetry: ({ error }) =>
      error instanceof Refused && error.refusal.code === 'room_unavailable',
  });
}
