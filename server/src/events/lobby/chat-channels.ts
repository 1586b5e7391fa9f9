import { at } from '#shared/kit/at';
import { LIMITS } from '#shared/protocol/limits';
import type { Viewers } from '#server/people/social/viewers';
import type { GuardedClient } from '#server/platform/sockets/guarded-client';
import type { ChatLine } from '#server/play/chat/chat';
import { ChatLog } from '#server/play/chat/chat-log';
import { Broadcaster } from './broadcaster.ts';

export type LobbyLine = ChatLine & { channel: number };

interface Channel {
  players: number;
  broadcaster: Broadcaster;
  log: ChatLog;
}

/** Splits the lobby's chat, so that what a player is sent does not grow with the crowd. A class's lines reach it in any channel. */
export class ChatChannels {
  private readonly channels: Channel[] = [];
  private readonly byPlayer = new Map<string, { number: number; sockets: number }>();

  /** @param processes each has a share of every channel */
  constructor(
    private readonly viewers: Viewers,
    private readonly processes: () => number,
  ) {
    this.open();
  }

  get logs(): ChatLog[] {
    return this.channels.map(({ log }) => log);
  }

  channelOf(playerId: string): number {
    return this.byPlayer.get(playerId)?.number ?? 0;
  }

  /** A player's tabs share a channel, which is the first with room. */
  add(playerId: string, client: GuardedClient): void {
    const share = LIMITS.lobbyChannel / this.processes();
    if (this.channels.every(({ players }) => players >= share)) this.open();
    const place = this.byPlayer.get(playerId) ?? {
      number: this.channels.findIndex(({ players }) => players < share),
      sockets: 0,
    };
    const channel = at(this.channels, place.number);
    this.byPlayer.set(playerId, place);
    if (place.sockets++ === 0) channel.players++;
    channel.broadcaster.add(client);
    channel.log.catchUp(client);
  }

  remove(playerId: string, client: GuardedClient): void {
    const place = this.byPlayer.get(playerId);
    if (!place) return;
    const channel = at(this.channels, place.number);
    channel.broadcaster.remove(client);
    if (--place.sockets > 0) return;
    channel.players--;
    this.byPlayer.delete(playerId);
  }

  say(line: LobbyLine): void {
    for (const [number, { log }] of this.channels.entries())
      if (number === line.channel || line.classes?.length) log.say(structuredClone(line));
  }

  private open(): void {
    const broadcaster = new Broadcaster();
    this.channels.push({
      players: 0,
      broadcaster,
      log: new ChatLog(broadcaster.broadcast.bind(broadcaster), this.viewers),
    });
  }
}
