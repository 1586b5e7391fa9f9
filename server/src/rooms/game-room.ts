import { CloseCode, matchMaker, Room, type Client } from '@colyseus/core';
import type { Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import type { Role } from '#shared/protocol/rooms';
import type { InstalledGame } from '../games/catalog.ts';
import { copyFramesBeforeSending, prepareRoom } from '../sockets/room-internals.ts';
import type { Entrant } from './entrant.ts';
import { OpenRoom, type RoomOptions, type RoomParts } from './open-room.ts';
import { StateLayout } from './state-sync.ts';
import type { Engagement, Place } from './whereabouts.ts';

/** What other parts may ask of a game's room, in any process. */
export interface GameRoomCalls extends Place {
  admit(entrant: Entrant, as: Role): Refusal | undefined;
  close(reason: Refusal): void;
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

    override onCreate(options: RoomOptions): void {
      prepareRoom(this);
      const logger = parts.logger.child({ roomId: this.roomId, game: game.manifest.id });
      this.open = new OpenRoom(this, options, { ...parts, game, layout, logger });
    }

    override onJoin(client: Client): void {
      copyFramesBeforeSending(client);
      this.open?.welcome(client);
    }

    override onReconnect(client: Client): void {
      copyFramesBeforeSending(client);
      this.open?.connect(client);
    }

    override onLeave(client: Client, code?: number): void {
      this.open?.disconnect(client, code === CloseCode.CONSENTED ? 'left' : 'dropped');
    }

    override onBeforeShutdown(): void {
      this.open?.close(refusal('server_stopping'), CloseCode.SERVER_SHUTDOWN);
    }

    override async onDispose(): Promise<void> {
      await this.open?.dispose();
    }

    admit(entrant: Entrant, as: Role): Refusal | undefined {
      if (!this.open || this.open.closed) return refusal('room_not_found');
      try {
        this.open.admit(entrant, as);
        return undefined;
      } catch (error) {
        if (error instanceof Refused) return error.refusal;
        throw error;
      }
    }

    close(reason: Refusal): void {
      this.open?.close(reason);
    }

    engagementOf(playerId: string): Engagement {
      return this.open?.table.engagementOf(playerId) ?? 'none';
    }

    release(playerId: string): void {
      this.open?.release(playerId);
    }
  }

  matchMaker.defineRoomType(game.manifest.id, GameRoom).enableRealtimeListing();
}
