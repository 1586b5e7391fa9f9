import {
  CloseCode,
  LobbyRoom,
  matchMaker,
  subscribeLobby,
  type AuthContext,
  type Client,
  type IRoomCache,
} from '@colyseus/core';
import type { LobbyMessages } from '#shared/protocol/messages';
import type { Summons } from '#shared/protocol/tournaments';
import type { Evictions } from '#server/people/players/eviction';
import type { Database } from '#server/platform/database/connection';
import type { Platform } from '#server/platform/platform';
import { stopRoomTimers } from '#server/platform/sockets/colyseus';
import { closeRoom } from '#server/platform/sockets/colyseus-internals';
import { dismiss, type GuardedClient } from '#server/platform/sockets/guarded-client';
import { MessageRouter } from '#server/platform/sockets/message-router';
import { identityOf } from '#server/platform/sockets/reservations';
import { Topic } from '#server/platform/sockets/topic';
import type { Chat, ChatLine } from '#server/play/chat/chat';
import { ChatLog } from '#server/play/chat/chat-log';
import { dueMatchOf } from '../tournaments/arrivals.ts';
import { Broadcaster } from './broadcaster.ts';

export const LOBBY_ROOM = 'lobby';

/** What other parts may ask of a lobby, in any process. */
export interface LobbyCalls {
  /** Those of the players who are connected here. */
  present(playerIds: string[]): string[];
  invite(playerId: string, invitation: LobbyMessages['invite']): void;
  /** Puts the list right, since nothing tells a lobby of a dead process's rooms. */
  correct(running: IRoomCache[]): void;
}

interface Parts extends Pick<
  Platform,
  'clock' | 'database' | 'logger' | 'metrics' | 'reservations'
> {
  chat: Chat;
  evictions: Evictions;
  summonses: Topic<{ playerId: string; summons: Summons }>;
}

/** A summons may have gone out while the player was cut off. */
async function repeatSummons(database: Database, client: Client, playerId: string): Promise<void> {
  const due = await database.read((queries) => dueMatchOf(queries, playerId));
  if (due?.summons && !due.begun) client.send('summons', due.summons);
}

/** Opens this process's lobby: Colyseus's live list of public rooms, with chat and invites. */
export async function openLobby(parts: Parts): Promise<IRoomCache> {
  const chatLines = await Topic.open<ChatLine>('lobby-chat');

  class ArcadeLobby extends LobbyRoom implements LobbyCalls {
    private readonly broadcaster = new Broadcaster();
    private readonly chatLog = new ChatLog(this.broadcaster);
    /** A player may have several tabs open. */
    private readonly socketsByPlayer = new Map<string, Set<Client>>();

    /** Colyseus's own encodes each change anew for every client, and its filter throws on bad input. */
    override async onCreate(): Promise<void> {
      stopRoomTimers(this);
      parts.metrics.census.enrol({ room: this });
      await this.setMatchmaking({ unlisted: true });
      this.unsubscribeLobby = await subscribeLobby(this.relist.bind(this));
      this.rooms = await matchMaker.query({ private: false, unlisted: false });
      parts.chat.serve(new MessageRouter(this, parts.logger), chatLines.publish.bind(chatLines));
      chatLines.listen(this.chatLog.say.bind(this.chatLog));
      parts.summonses.listen(({ playerId, summons }) => {
        for (const client of this.socketsByPlayer.get(playerId) ?? [])
          client.send('summons', summons);
      });
      parts.evictions.listen((eviction) => {
        this.chatLog.evict(eviction);
        for (const client of this.socketsByPlayer.get(eviction.playerId) ?? [])
          dismiss(client, eviction.reason);
      });
    }

    override onAuth(client: Client, _options: unknown, context: AuthContext): object {
      return parts.reservations.admit(client, context);
    }

    override onBeforeShutdown(): void {
      closeRoom(this, CloseCode.SERVER_SHUTDOWN);
    }

    override onJoin(client: GuardedClient): void {
      super.onJoin(client, {});
      this.broadcaster.add(client);
      const { id } = identityOf(client);
      this.socketsByPlayer.set(id, (this.socketsByPlayer.get(id) ?? new Set<Client>()).add(client));
      this.chatLog.catchUp(client);
      // After an outage of the database the tournament summons again anyway.
      repeatSummons(parts.database, client, id).catch(() => undefined);
    }

    override onLeave(client: GuardedClient): void {
      super.onLeave(client);
      this.broadcaster.remove(client);
      const { id } = identityOf(client);
      const sockets = this.socketsByPlayer.get(id);
      sockets?.delete(client);
      if (sockets?.size === 0) this.socketsByPlayer.delete(id);
    }

    correct(running: IRoomCache[]): void {
      const shown = new Map(this.rooms.map((room) => [room.roomId, JSON.stringify(room.metadata)]));
      this.rooms = running.filter((room) => !room.private && !room.unlisted);
      for (const room of this.rooms) {
        const { roomId } = room;
        if (shown.get(roomId) !== JSON.stringify(room.metadata))
          this.broadcaster.broadcast('+', [roomId, room]);
        shown.delete(roomId);
      }
      for (const roomId of shown.keys()) this.broadcaster.broadcast('-', roomId);
    }

    present(playerIds: string[]): string[] {
      return playerIds.filter((id) => this.socketsByPlayer.has(id));
    }

    invite(playerId: string, invitation: LobbyMessages['invite']): void {
      for (const client of this.socketsByPlayer.get(playerId) ?? [])
        client.send('invite', invitation);
    }

    private relist(roomId: string, room: IRoomCache | null | undefined): void {
      const index = this.rooms.findIndex((listed) => listed.roomId === roomId);
      if (room) {
        this.rooms[index < 0 ? this.rooms.length : index] = room;
        this.broadcaster.broadcast('+', [roomId, room]);
      } else if (index >= 0) {
        this.rooms.splice(index, 1);
        this.broadcaster.broadcast('-', roomId);
      }
    }
  }

  matchMaker.defineRoomType(LOBBY_ROOM, ArcadeLobby);
  return matchMaker.handleCreateRoom(LOBBY_ROOM, {});
}
