import {
  ClientState,
  CloseCode,
  matchMaker,
  QueueRoom,
  type AuthContext,
  type Client,
} from '@colyseus/core';
import { refusal, Refused } from '#shared/protocol/errors';
import type { Reservation } from '#shared/protocol/rooms';
import type { Evictions } from '#server/people/players/eviction';
import { mayBePaired } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import { isOutage } from '#server/platform/database/failures';
import type { Platform } from '#server/platform/platform';
import { stopRoomTimers } from '#server/platform/sockets/colyseus';
import { closeRoom } from '#server/platform/sockets/colyseus-internals';
import { dismiss } from '#server/platform/sockets/guarded-client';
import { MessageRouter } from '#server/platform/sockets/message-router';
import { addressedTo, clientsOf, identityOf } from '#server/platform/sockets/reservations';
import { SECOND, Timer } from '#server/platform/time/clock';
import type { RatedPlayer } from '#server/play/registry/rated-player';
import type { Engagement, Place, SeatRegistry } from '#server/play/registry/seat-registry';
import { pairUp, teamUp, type PairingTerms, type Waiting } from './pairing.ts';

export const QUEUE_ROOM = 'queue';
const CYCLE_MS = 250;
const OFFER_BOT_AFTER_MS = 15 * SECOND;
/** How long a paired player's socket is kept for its `confirm`. */
const CONFIRM_MS = 30 * SECOND;

export interface QueueRoomOptions extends PairingTerms {
  /** The game's id. */
  matchRoomName: string;
}

/** What a reservation for the queue holds. Only the server makes one, so its rating can be trusted. */
export interface QueueRequest {
  entrant: RatedPlayer;
  network: string | undefined;

  /** A pupil's class. */
  classes: string[] | undefined;
  /** For a player whose opponent never came. */
  toFront: boolean;
}

export interface QueueRoomParts extends Pick<
  Platform,
  'clock' | 'logger' | 'metrics' | 'reservations'
> {
  evictions: Evictions;
  seatRegistry: SeatRegistry;
  viewers: Viewers;
}

export interface QueueCalls extends Place {
  shut(): void;
}

/** Opens a room for a group. A player who has gone elsewhere meanwhile gets no reservation. */
type SeatGroup = (
  terms: QueueRoomOptions,
  group: QueueRequest[],
  queueId: string,
) => Promise<(Reservation | undefined)[]>;

interface Entry extends Waiting, QueueRequest {
  client: Client;
  pairedAt?: number;
  offeredBot?: boolean;

  /** How many they were last told are waiting. */
  announced?: number;
}

/** Registers Colyseus's queue room, with our pairing: by arrival, and by the ratings in the database. */
export function defineQueueRoom(parts: QueueRoomParts, seatGroup: SeatGroup): void {
  const { clock, logger, seatRegistry } = parts;

  class RatedQueueRoom extends QueueRoom implements QueueCalls {
    /** By player, so that a second tab takes the first one's place. */
    private readonly entries = new Map<string, Entry>();
    private readonly cycle = new Timer(clock);
    private terms!: QueueRoomOptions;

    override onCreate(options: QueueRoomOptions): void {
      super.onCreate(options);
      stopRoomTimers(this);
      this.terms = options;
      parts.metrics.census.enrol({ room: this });
      void this.setMatchmaking({ unlisted: true, metadata: { game: options.matchRoomName } });
      // It has no handlers of its own: it refuses everything but Colyseus's `confirm`.
      new MessageRouter(this, logger);
      parts.evictions.listen(({ playerId, reason, signIn }) => {
        if (clientsOf(this, playerId, signIn).length > 0) this.release(playerId, reason);
      });
    }

    override onAuth(client: Client, _options: unknown, context: AuthContext): Promise<object> {
      return parts.viewers.admit(client, context);
    }

    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- Room awaits it, though QueueRoom's is not async.
    override async onJoin(client: Client, request: QueueRequest): Promise<void> {
      const { id, teamElo, elo: ownElo } = request.entrant;
      const elo = this.terms.teams ? (teamElo ?? ownElo) : ownElo;
      await seatRegistry.move(id, this.roomId, () => Promise.resolve(this));
      const earlier = this.entries.get(id);
      const keepsPlace = earlier !== undefined && earlier.pairedAt === undefined;
      if (keepsPlace) dismiss(earlier.client, refusal('seat_moved'));
      else earlier?.client.leave(CloseCode.NORMAL_CLOSURE);
      const first = Math.min(clock.now(), ...this.waiting().map(({ arrivedAt }) => arrivedAt));
      const arrivedAt = keepsPlace ? earlier.arrivedAt : request.toFront ? first - 1 : clock.now();
      const entry = { ...request, client, elo, arrivedAt };
      this.entries.set(id, entry);
      this.announce(entry, this.counts());

      if (client.state !== ClientState.LEAVING) this.reassignMatchGroups();
    }

    override onLeave(client: Client): void {
      const { id } = identityOf(client);
      if (this.entries.get(id)?.client === client) this.remove(id);
    }

    override onBeforeShutdown(): void {
      closeRoom(this, CloseCode.SERVER_SHUTDOWN);
      this.cycle.clear();
    }

    override reassignMatchGroups(): void {
      const now = clock.now();
      const mayMeet = (one: Entry, other: Entry): boolean =>
        mayBePaired(parts.viewers.of(one.client), parts.viewers.of(other.client));
      const groups = this.terms.teams
        ? teamUp(this.waiting(), now, this.terms, mayMeet).map((teams) =>
            teams.flatMap((members, team) =>
              members.map((entry) => Object.assign(entry, { entrant: { ...entry.entrant, team } })),
            ),
          )
        : pairUp(this.waiting(), now, this.terms, mayMeet);
      for (const group of groups) void this.seat(group);

      const counts = this.counts();
      for (const entry of this.waiting()) {
        this.announce(entry, counts);
        if (entry.offeredBot || now - entry.arrivedAt < OFFER_BOT_AFTER_MS) continue;
        entry.offeredBot = true;
        entry.client.send('offerBot');
      }

      for (const [id, { pairedAt = now }] of this.entries)
        if (now - pairedAt >= CONFIRM_MS) this.remove(id);
      if (this.entries.size > 0) this.cycle.set(CYCLE_MS, this.reassignMatchGroups.bind(this));
    }

    shut(): void {
      for (const playerId of this.holders()) this.release(playerId, refusal('room_unavailable'));
      this.onBeforeShutdown();
    }

    holders(): string[] {
      return [...this.entries.keys()];
    }

    engagementOf(): Engagement {
      return 'none';
    }

    release(playerId: string, reason = refusal('seat_moved')): void {
      for (const client of clientsOf(this, playerId)) dismiss(client, reason);
      this.remove(playerId);
    }

    private waiting(): Entry[] {
      return [...this.entries.values()].filter(({ pairedAt }) => pairedAt === undefined);
    }

    /** How many wait in each class, and in none. */
    private counts(): Map<string | undefined, number> {
      const counts = new Map<string | undefined, number>();
      for (const { classes } of this.waiting())
        counts.set(classes?.[0], (counts.get(classes?.[0]) ?? 0) + 1);
      return counts;
    }

    private announce(entry: Entry, counts: Map<string | undefined, number>): void {
      const count = counts.get(entry.classes?.[0]);
      if (count !== entry.announced) entry.client.send('clients', (entry.announced = count));
    }

    private remove(playerId: string): void {
      this.entries.get(playerId)?.client.leave(CloseCode.NORMAL_CLOSURE);
      if (!this.entries.delete(playerId)) return;
      seatRegistry.forget(playerId, this.roomId, () => this.entries.has(playerId));
    }

    /** Colyseus's own would neither enter the seats in the registry nor say why it failed. */
    private async seat(group: Entry[]): Promise<void> {
      for (const entry of group) {
        entry.pairedAt = clock.now();
        entry.client.userData = { group: { confirmed: 0 } };
        parts.metrics.queueWait.record(entry.pairedAt - entry.arrivedAt);
      }
      try {
        const reservations = await seatGroup(this.terms, group, this.roomId);
        for (const [index, { client }] of group.entries()) {
          const reservation = reservations[index];
          if (reservation) client.send('seat', addressedTo(client, reservation));
          else client.leave(CloseCode.NORMAL_CLOSURE);
        }
      } catch (error) {
        const isFull = error instanceof Refused && error.refusal.code === 'server_full';
        const fault = isOutage(error) ? 'room_unavailable' : 'internal_error';
        const code = isFull ? 'server_full' : fault;
        if (code === 'internal_error')
          logger.error({ err: error }, 'A quick match could not be opened');
        for (const { client } of group) dismiss(client, refusal(code));
      }
    }
  }

  matchMaker.defineRoomType(QUEUE_ROOM, RatedQueueRoom);
}
