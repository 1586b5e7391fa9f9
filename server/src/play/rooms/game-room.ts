import { CloseCode, matchMaker, Room, type Client } from '@colyseus/core';
import type { InjectedEvent } from '#shared/kit/record';
import type { Refusal } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';
import type { Ingested } from '#shared/protocol/genie';
import type { Role } from '#shared/protocol/rooms';
import type { InstalledGame } from '#server/records/games/catalog';
import { replyOf, type Reply } from '#server/platform/sockets/reply';
import { prepareRoom } from '#server/platform/sockets/room-internals';
import type { Entrant } from './entrant.ts';
import { ingest, inject } from './genie.ts';
import { OpenRoom, type RoomOptions, type RoomParts } from './open-room.ts';
import { StateLayout } from './state-sync.ts';
import type { Engagement, Place } from './seat-registry.ts';

/** What other parts may ask of a game's room, in any process. */
export interface GameRoomCalls extends Place {
  admit(entrant: Entrant, as: Role): Reply<void>;
  ingest(matchId: string, withSecrets: boolean): Reply<Ingested>;
  inject(matchId: string, event: InjectedEvent): Reply<void>;
  close(reason: Refusal): void;
  closeByAdmin(): void;
  stopWaiting(): string[] | undefined;
}

/** Registers a game's Colyseus Room: a thin adapter that passes everything to an `OpenRoom`. */
export function defineGameRoom(
  game: InstalledGame,
  parts: RoomParts,
  syncCheckTicks: number,
): void {
  const layout = new StateLayout(game.handler.rules, syncCheckTicks);

  class GameRoom extends Room implements GameRoomCalls {
    override autoDispose = false;
    private open: OpenRoom | undefined;

    override async onCreate(options: RoomOptions): Promise<void> {
      prepareRoom(this);
      // A process that answers late is asked for a room that another has opened meanwhile.
      const claimed = await parts.lobbies.claim(options.lobbyId, this.roomId, options.lastRoomId);
      if (!claimed && !options.rebuilt) throw new Error('That room is open already.');
      const logger = parts.logger.child({ roomId: this.roomId, game: game.manifest.id });
      this.open = new OpenRoom(this, options, { ...parts, game, layout, logger });
    }

    override onJoin(client: Client): void {
      this.open?.door.welcome(client);
    }

    override onReconnect(client: Client): void {
      this.open?.door.connect(client);
    }

    override onLeave(client: Client, code?: number): void {
      this.open?.door.disconnect(client, code === CloseCode.CONSENTED ? 'left' : 'dropped');
    }

    override onBeforeShutdown(): void {
      this.open?.sendOn();
    }

    override async onDispose(): Promise<void> {
      await this.open?.dispose();
    }

    admit(entrant: Entrant, as: Role): Reply<void> {
      return replyOf(() => this.stillOpen().door.admit(entrant, as));
    }

    ingest(matchId: string, withSecrets: boolean): Reply<Ingested> {
      return replyOf(() => ingest(game.handler, this.stillOpen().table, matchId, withSecrets));
    }

    inject(matchId: string, event: InjectedEvent): Reply<void> {
      return replyOf(() => inject(game.handler, this.stillOpen().table, matchId, event));
    }

    close(reason: Refusal): void {
      this.open?.close(reason);
    }

    closeByAdmin(): void {
      this.open?.closeByAdmin();
    }

    stopWaiting(): string[] | undefined {
      return this.open?.stopWaiting();
    }

    engagementOf(playerId: string): Engagement {
      return this.open?.table.engagementOf(playerId) ?? 'none';
    }

    release(playerId: string): void {
      this.open?.door.release(playerId);
    }

    holders(): string[] {
      return this.open?.table.seating.players.map(({ player }) => player.id) ?? [];
    }

    private stillOpen(): OpenRoom {
      if (!this.open || this.open.closed) throw new Refused('room_not_found');
      return this.open;
    }
  }

  matchMaker.defineRoomType(game.manifest.id, GameRoom).enableRealtimeListing();
}
