import { LobbyRoom, matchMaker, type IRoomCache } from '@colyseus/core';
import { MessageRouter } from '../sockets/message-router.ts';
import { forgetHandler, stopRoomTimers } from '../sockets/room-internals.ts';
import type { Logger } from '../telemetry/logger.ts';
import type { Clock } from '../time/clock.ts';

const LOBBY_ROOM = 'lobby';

/** Opens this process's lobby: Colyseus's live list of the public rooms. */
export function openLobby(parts: { clock: Clock; logger: Logger }): Promise<IRoomCache> {
  class ArcadeLobby extends LobbyRoom {
    override autoDispose = false;

    override async onCreate(options: unknown): Promise<void> {
      stopRoomTimers(this);
      await super.onCreate(options);
      // Colyseus's filter takes whatever a client sends, and throws on much of it.
      forgetHandler(this, 'filter');
      new MessageRouter(this, parts);
    }
  }

  matchMaker.defineRoomType(LOBBY_ROOM, ArcadeLobby);
  return matchMaker.handleCreateRoom(LOBBY_ROOM, {});
}
