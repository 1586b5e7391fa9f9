import { CloseCode, matchMaker, Room, type Client } from '@colyseus/core';
import type { Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import { clientMessageShapes as shapes } from '#shared/protocol/messages';
import type { Reservation } from '#shared/protocol/rooms';
import type { InstalledGame } from '../games/catalog.ts';
import type { Identity } from '../players/auth-service.ts';
import { dismiss } from '../sockets/dismiss.ts';
import { MessageRouter } from '../sockets/message-router.ts';
import { identityOf } from '../sockets/reserve.ts';
import { copyFramesBeforeSending, stopRoomTimers } from '../sockets/room-internals.ts';
import { TokenBucket } from '../time/token-bucket.ts';
import type { Entrant } from './entrant.ts';
import type { LobbyStore } from './lobby-store.ts';
import { RoomListing } from './room-listing.ts';
import type { PlayerSeat } from './seat.ts';
import { StateLayout, StateSync } from './state-sync.ts';
import { Table, type Opening, type TableParts } from './table.ts';
import type { Engagement, Place, Whereabouts } from './whereabouts.ts';

const RESYNCS_PER_SECOND = 1;

export interface GameRoomOptions extends Opening {
  lobbyId: string;
}

export interface GameRoomParts extends TableParts {
  lobbies: LobbyStore;
  whereabouts: Whereabouts;
  queue: { returnToFront(player: Identity, game: string): Promise<Reservation> };
}

/** What other parts may ask of a game's room, in any process. */
export interface GameRoomCalls extends Place {
  admit(entrant: Entrant): Refusal | undefined;
}

/** Registers a game's Colyseus Room: a thin adapter between the sockets and a `Table`. */
export function defineGameRoom(game: InstalledGame, parts: GameRoomParts): void {
  const layout = new StateLayout(game.handler.rules);
  const gameId = game.manifest.id;

  class GameRoom extends Room implements GameRoomCalls {
    override autoDispose = false;
    private opened: { table: Table; listing: RoomListing } | undefined;

    override onCreate(options: GameRoomOptions): void {
      stopRoomTimers(this);
      const logger = parts.logger.child({ roomId: this.roomId, game: gameId });
      const sync = new StateSync(this, layout);
      const listing = new RoomListing(this, options.lobbyId, { lobbies: parts.lobbies, logger });
      const table: Table = new Table(
        game,
        options,
        { ...parts, logger },
        {
          publish: (facts, view) => {
            sync.publish(facts, view);
            listing.update(facts);
          },
          publishTick: sync.publishTick.bind(sync),
          broadcast: (type, payload) => {
            this.broadcast(type, payload);
          },
          vacated: ({ id }) =>
            void parts.whereabouts.forget(id, this.roomId, () => !!table.seating.ofPlayer(id)),
          calledOff: (waiting) => void this.callOff(waiting),
          deserted: () => void this.disconnect(),
        },
      );
      this.opened = { table, listing };
      table.changed();
      this.route(new MessageRouter(this, { clock: parts.clock, logger }), table, sync);
    }

    override onJoin(client: Client): void {
      copyFramesBeforeSending(client);
      this.opened?.table.connect(client, identityOf(client).id);
    }

    override onLeave(client: Client, code?: number): void {
      this.opened?.table.disconnect(client, code === CloseCode.CONSENTED ? 'left' : 'dropped');
    }

    override onBeforeShutdown(): void {
      this.opened?.table.close();
      super.onBeforeShutdown();
    }

    override async onDispose(): Promise<void> {
      this.opened?.table.close();
      await this.opened?.table.storing;
      await this.opened?.listing.remove();
    }

    admit(entrant: Entrant): Refusal | undefined {
      try {
        this.opened?.table.admit(entrant);
        return undefined;
      } catch (error) {
        if (error instanceof Refused) return error.refusal;
        throw error;
      }
    }

    engagementOf(playerId: string): Engagement {
      return this.opened?.table.engagementOf(playerId) ?? 'none';
    }

    release(playerId: string): void {
      this.opened?.table.release(playerId);
    }

    private route(router: MessageRouter, table: Table, sync: StateSync): void {
      router.on('ready', shapes.ready, table.setReady.bind(table));
      router.on('start', shapes.start, table.start.bind(table));
      router.on('resign', shapes.resign, table.resign.bind(table));
      router.on('action', shapes.action, table.act.bind(table));
      const resyncRations = new WeakMap<Client, TokenBucket>();
      router.on('resync', shapes.resync, (client) => {
        const ration =
          resyncRations.get(client) ?? new TokenBucket(parts.clock, RESYNCS_PER_SECOND, 1);
        resyncRations.set(client, ration);
        if (!ration.take()) throw new Refused('too_fast', { limit: RESYNCS_PER_SECOND });
        sync.resend(client);
      });
    }

    /** Sends those who did arrive back to the front of the queue. */
    private async callOff(waiting: readonly PlayerSeat[]): Promise<void> {
      const arrived = waiting.flatMap(({ client, player }) => (client ? [{ client, player }] : []));
      this.opened?.table.close();
      await Promise.allSettled(
        arrived.map(async ({ client, player }) => {
          client.send('requeue', { reservation: await parts.queue.returnToFront(player, gameId) });
          dismiss(client, refusal('no_show'));
        }),
      );
      await this.disconnect();
    }
  }

  matchMaker.defineRoomType(gameId, GameRoom).enableRealtimeListing();
}
