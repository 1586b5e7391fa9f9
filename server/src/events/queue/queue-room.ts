import { CloseCode, matchMaker, QueueRoom, type Client } from '@colyseus/core';
import { refusal } from '#shared/protocol/errors';
import type { Reservation } from '#shared/protocol/rooms';
import { isOutage } from '#server/platform/database/failures';
import type { Eviction } from '#server/people/players/eviction';
import type { Entrant } from '#server/play/rooms/entrant';
import type { Engagement, Place, SeatRegistry } from '#server/play/rooms/seat-registry';
import { dismiss } from '#server/platform/sockets/dismiss';
import { MessageRouter } from '#server/platform/sockets/message-router';
import { addressedTo, identityOf } from '#server/platform/sockets/reserve';
import { prepareRoom, voidReservations } from '#server/platform/sockets/room-internals';
import type { Topic } from '#server/platform/sockets/topic';
import type { Logger } from '#server/platform/telemetry/logger';
import type { Metrics } from '#server/platform/telemetry/metrics';
import { SECOND, type Clock } from '#server/platform/time/clock';
import { Timer } from '#server/platform/time/timer';
import { pairUp, type PairingTerms, type Waiting } from './pairing.ts';

export const QUEUE_ROOM = 'queue';
const CYCLE_MS = 250;
const OFFER_BOT_AFTER_MS = 15 * SECOND;
/** How long a place is kept for a socket that has yet to come, or one that is yet to confirm. */
const KEPT_MS = 30 * SECOND;

export interface QueueRoomOptions extends PairingTerms {
  /** The game's id. */
  matchRoomName: string;
}

/** What other parts may ask of a queue, in any process. */
export interface QueueCalls extends Place {
  /** Keeps a place for a player whose socket is on its way. */
  expect(entrant: Entrant, where: 'back' | 'front'): void;
}

export interface QueueRoomParts {
  clock: Clock;
  logger: Logger;
  metrics: Metrics;
  evictions: Topic<Eviction>;
  seatRegistry: SeatRegistry;
  /** Opens a room for the group. A player who has gone elsewhere meanwhile gets no reservation. */
  seat(game: string, entrants: Entrant[]): Promise<(Reservation | undefined)[]>;
}

interface Entry extends Waiting {
  entrant: Entrant;
  client?: Client;
  status: 'expected' | 'waiting' | 'paired';
  /** When the status last changed. */
  since: number;
  offeredBot?: boolean;
}

/** Registers Colyseus's queue room, pairing by arrival and by the ratings in the database. */
export function defineQueueRoom(parts: QueueRoomParts): void {
  const { clock, logger, seatRegistry } = parts;

  class RatedQueueRoom extends QueueRoom implements QueueCalls {
    override autoDispose = false;
    private readonly entries = new Map<string, Entry>();
    private readonly cycle = new Timer(clock);
    private terms: QueueRoomOptions | undefined;
    private announced = 0;

    override onCreate(options: QueueRoomOptions): void {
      this.terms = options;
      prepareRoom(this);
      parts.metrics.census.enrol({ room: this });
      void this.setMatchmaking({ unlisted: true, metadata: { game: options.matchRoomName } });
      // It has no handlers of its own: it refuses everything but `confirm`.
      new MessageRouter(this, parts);
      parts.evictions.listen(({ playerId, reason }) => {
        voidReservations(this, playerId);
        this.release(playerId, reason);
      });
    }

    override messages = {
      confirm: (client: Client): void => {
        if (this.entryOf(client)?.status === 'paired') client.leave(CloseCode.NORMAL_CLOSURE);
      },
    };

    override onJoin(client: Client): void {
      const entry = this.entries.get(identityOf(client).id);
      if (!entry || entry.status === 'paired') throw new Error('That place in the queue is gone.');
      if (entry.client) dismiss(entry.client, refusal('seat_moved'));
      Object.assign(entry, { client, status: 'waiting', since: clock.now(), offeredBot: false });
      client.send('clients', this.waiting().length);
      this.reassignMatchGroups();
    }

    override onLeave(client: Client): void {
      const entry = this.entryOf(client);
      if (entry) this.remove(entry);
    }

    override onDispose(): void {
      this.cycle.clear();
    }

    expect(entrant: Entrant, where: 'back' | 'front'): void {
      const now = clock.now();
      const held = this.entries.get(entrant.id);
      if (held && held.status !== 'paired') {
        Object.assign(held, { entrant, since: now });
        return;
      }
      held?.client?.leave(CloseCode.NORMAL_CLOSURE);
      const first = Math.min(now, ...[...this.entries.values()].map(({ arrivedAt }) => arrivedAt));
      const arrivedAt = where === 'front' ? first - 1 : now;
      this.entries.set(entrant.id, {
        entrant,
        elo: entrant.elo,
        arrivedAt,
        status: 'expected',
        since: now,
      });
      this.reassignMatchGroups();
    }

    holders(): string[] {
      return [...this.entries.keys()];
    }

    engagementOf(): Engagement {
      return 'none';
    }

    release(playerId: string, reason = refusal('seat_moved')): void {
      const entry = this.entries.get(playerId);
      if (entry?.client) dismiss(entry.client, reason);
      if (entry) this.remove(entry);
    }

    override reassignMatchGroups(): void {
      if (!this.terms) return;
      const now = clock.now();
      for (const group of pairUp(this.waiting(), now, this.terms))
        void this.seat(this.terms.matchRoomName, group);
      for (const entry of this.entries.values()) this.tend(entry, now);
      this.announce();
      if (this.entries.size > 0) this.cycle.set(CYCLE_MS, this.reassignMatchGroups.bind(this));
    }

    private waiting(): Entry[] {
      return [...this.entries.values()].filter(({ status }) => status === 'waiting');
    }

    private entryOf(client: Client): Entry | undefined {
      const entry = this.entries.get(identityOf(client).id);
      return entry?.client === client ? entry : undefined;
    }

    private remove({ entrant: { id }, client }: Entry): void {
      this.entries.delete(id);
      client?.leave(CloseCode.NORMAL_CLOSURE);
      seatRegistry.forget(id, this.roomId, () => this.entries.has(id));
    }

    private tend(entry: Entry, now: number): void {
      if (entry.status !== 'waiting') {
        if (now - entry.since >= KEPT_MS) this.remove(entry);
      } else if (!entry.offeredBot && now - entry.arrivedAt >= OFFER_BOT_AFTER_MS) {
        entry.offeredBot = true;
        entry.client?.send('offerBot');
      }
    }

    private announce(): void {
      const waiting = this.waiting();
      if (waiting.length === this.announced) return;
      this.announced = waiting.length;
      for (const { client } of waiting) client?.send('clients', waiting.length);
    }

    private async seat(game: string, group: Entry[]): Promise<void> {
      for (const { arrivedAt } of group) parts.metrics.queueWait.record(clock.now() - arrivedAt);
      for (const entry of group) Object.assign(entry, { status: 'paired', since: clock.now() });
      try {
        const reservations = await parts.seat(
          game,
          group.map(({ entrant }) => entrant),
        );
        for (const [index, { client }] of group.entries()) {
          const reservation = reservations[index];
          if (reservation) client?.send('seat', addressedTo(client, reservation));
          else client?.leave(CloseCode.NORMAL_CLOSURE);
        }
      } catch (error) {
        const passing = isOutage(error);
        if (!passing) logger.error({ err: error, game }, 'A quick match could not be opened');
        const reason = refusal(passing ? 'room_unavailable' : 'internal_error');
        for (const { client } of group) if (client) dismiss(client, reason);
      }
    }
  }

  matchMaker.defineRoomType(QUEUE_ROOM, RatedQueueRoom);
}
