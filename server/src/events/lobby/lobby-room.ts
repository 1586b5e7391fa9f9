import { isDeepStrictEqual } from 'node:util';
import {
  CloseCode,
  LobbyRoom,
  matchMaker,
  subscribeLobby,
  type AuthContext,
  type Client,
  type IRoomCache,
} from '@colyseus/core';
import * as z from 'zod';
import { refusal, Refused } from '#shared/protocol/errors';
import type { Page } from '#shared/protocol/paging';
import type { ListedRoom } from '#shared/protocol/rooms';
import type { Silences } from '#server/people/bans/bans';
import type { Evictions } from '#server/people/players/eviction';
import type { PlayerMessages } from '#server/people/social/subject';
import type { Database } from '#server/platform/database/connection';
import type { Platform } from '#server/platform/platform';
import { stopRoomTimers } from '#server/platform/sockets/colyseus';
import { closeRoom } from '#server/platform/sockets/colyseus-internals';
import { dismiss, type GuardedClient } from '#server/platform/sockets/guarded-client';
import { MessageRouter } from '#server/platform/sockets/message-router';
import { identityOf, isOf } from '#server/platform/sockets/reservations';
import { Topic } from '#server/platform/sockets/topic';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import type { Chat } from '#server/play/chat/chat';
import { dueMatchOf } from '../tournaments/arrivals.ts';
import { Broadcaster } from './broadcaster.ts';
import { ChatChannels, type LobbyLine } from './chat-channels.ts';
import { Followers, type FollowerParts } from './followers.ts';
import { RoomList } from './room-list.ts';

export const LOBBY_ROOM = 'lobby';

/** What other parts may ask of a lobby, in any process. */
export interface LobbyCalls {
  /** Those of the players who are connected here. */
  present(playerIds: string[]): string[];
  /** Puts the list right, since nothing tells a lobby of a dead process's rooms. */
  correct(running: IRoomCache[]): void;
  announceGames(): void;
  /** A page of all that this player may enter, beyond those that the socket tells of. */
  roomsFor(playerId: string, page: Page): Promise<{ rooms: ListedRoom[]; more: boolean }>;
}

const FOLLOWS_PER_SECOND = 2;
const FOLLOW_BURST = 30;

interface Parts
  extends FollowerParts, Pick<Platform, 'clock' | 'database' | 'membership' | 'metrics'> {
  chat: Chat;
  botStreams: { has(botId: string): boolean };
  news: Topic<string>;
  evictions: Evictions;
  playerMessages: PlayerMessages;
  silences: Silences;
}

/** A summons may have gone out while the player was cut off. */
async function repeatSummons(database: Database, client: Client, playerId: string): Promise<void> {
  const due = await database.read((queries) => dueMatchOf(queries, playerId));
  if (due?.summons && !due.begun) client.send('summons', due.summons);
}

/** Opens this process's lobby: Colyseus's live list of public rooms, with chat and invites. */
export async function openLobby(parts: Parts): Promise<IRoomCache> {
  const chatLines = await Topic.open<LobbyLine>('lobby-chat');

  class ArcadeLobby extends LobbyRoom implements LobbyCalls {
    private readonly broadcaster = new Broadcaster();
    private readonly toAll = this.broadcaster.broadcast.bind(this.broadcaster);
    private readonly chat = new ChatChannels(parts.viewers, () => parts.membership.count);
    private readonly list = new RoomList(this.toAll, parts.viewers);
    private readonly followers = new Followers(parts);
    /** A player may have several tabs open. */
    private readonly socketsByPlayer = new Map<string, Set<Client>>();

    /** Colyseus's own encodes each change anew for every client, and its filter throws on bad input. */
    override async onCreate(): Promise<void> {
      stopRoomTimers(this);
      parts.metrics.census.enrol({ room: this });
      await this.setMatchmaking({ unlisted: true });
      this.unsubscribeLobby = await subscribeLobby((roomId, listing) =>
        this.list.update(roomId, listing),
      );
      this.correct(await matchMaker.query({}));
      const router = new MessageRouter(this, parts.logger);
      router.on(
        'follow',
        z.strictObject({ tournament: z.string().nullable() }),
        this.follow.bind(this),
        new RateLimiter(parts.clock, FOLLOWS_PER_SECOND, FOLLOW_BURST),
      );
      parts.news.listen((code) => this.followers.tell(code));
      parts.chat.serve(
        router,
        ({ classes }) => classes,
        (line, { classes }) =>
          chatLines.publish({ ...line, classes, channel: this.chat.channelOf(line.playerId) }),
      );
      chatLines.listen(this.chat.say.bind(this.chat));
      parts.playerMessages.listen(({ playerId, type, payload }) =>
        this.tell(playerId, type, payload),
      );
      parts.viewers.listen((viewer, before) => {
        if (viewer.pupilOf && !isDeepStrictEqual(viewer.pupilOf, before.pupilOf))
          this.tell(viewer.id, 'class', viewer.pupilOf);
        const rooms = this.list.shownTo(viewer);
        if (!isDeepStrictEqual(rooms, this.list.shownTo(before)))
          this.tell(viewer.id, 'rooms', rooms);
      });
      parts.silences.listen(({ playerId, reason }) => {
        for (const log of this.chat.logs) log.retract(playerId);
        this.tell(playerId, 'warning', reason);
      });
      parts.evictions.listen((eviction) => {
        const { playerId, signIn, reason } = eviction;
        for (const log of this.chat.logs) log.evict(eviction);
        for (const client of this.socketsByPlayer.get(playerId) ?? [])
          if (isOf(client, playerId, signIn)) dismiss(client, reason);
      });
    }

    override onAuth(client: Client, _options: unknown, context: AuthContext): Promise<object> {
      return parts.viewers.admit(client, context);
    }

    override onBeforeShutdown(): void {
      closeRoom(this, CloseCode.SERVER_SHUTDOWN);
    }

    override onJoin(client: GuardedClient): void {
      const viewer = parts.viewers.of(client);
      if (viewer.pupilOf) client.send('class', viewer.pupilOf);
      client.send('rooms', this.list.shownTo(viewer));
      this.broadcaster.add(client);
      const { id } = identityOf(client);
      this.socketsByPlayer.set(id, (this.socketsByPlayer.get(id) ?? new Set<Client>()).add(client));
      this.chat.add(id, client);
      // After an outage of the database the tournament summons again anyway.
      repeatSummons(parts.database, client, id).catch(() => undefined);
    }

    override onLeave(client: GuardedClient): void {
      this.broadcaster.remove(client);
      this.followers.unfollow(client);
      const { id } = identityOf(client);
      const sockets = this.socketsByPlayer.get(id);
      if (sockets?.delete(client)) this.chat.remove(id, client);
      if (sockets?.size === 0) this.socketsByPlayer.delete(id);
    }

    correct(running: IRoomCache[]): void {
      this.list.replaceAll(running);
    }

    announceGames(): void {
      this.toAll('games', {});
    }

    async roomsFor(playerId: string, { offset, limit }: Page): ReturnType<LobbyCalls['roomsFor']> {
      const all = this.list.openTo(await parts.viewers.read(playerId));
      return { rooms: all.slice(offset, offset + limit), more: all.length > offset + limit };
    }

    present(playerIds: string[]): string[] {
      return playerIds.filter((id) => this.socketsByPlayer.has(id) || parts.botStreams.has(id));
    }

    private follow(sender: Client, { tournament }: { tournament: string | null }): void {
      const client = sender as GuardedClient;
      if (tournament === null) this.followers.unfollow(client);
      else
        this.followers
          .follow(client, tournament)
          .catch((error: unknown) =>
            client.send(
              'refused',
              error instanceof Refused ? error.refusal : refusal('internal_error'),
            ),
          );
    }

    private tell(playerId: string, type: string, payload: unknown): void {
      for (const client of this.socketsByPlayer.get(playerId) ?? []) client.send(type, payload);
    }
  }

  matchMaker.defineRoomType(LOBBY_ROOM, ArcadeLobby);
  return matchMaker.handleCreateRoom(LOBBY_ROOM, {});
}
