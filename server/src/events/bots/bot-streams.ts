import { randomUUID } from 'node:crypto';
import { finished } from 'node:stream';
import { matchMaker } from '@colyseus/core';
import type { Response } from 'express';
import pLimit from 'p-limit';
import type { Refusal } from '#shared/kit/rules';
import { refusal } from '#shared/protocol/errors';
import { listedRoomShape } from '#shared/protocol/rooms';
import type { Evictions } from '#server/people/players/eviction';
import type { PlayerMessages } from '#server/people/social/subject';
import { callRoom } from '#server/platform/sockets/call-room';
import type { BotCalls, Caller, RoomDirectory } from '#server/play/directory/room-directory';
import type { SeatRegistry } from '#server/play/registry/seat-registry';
import { BOT_HEARTBEAT_MS } from '#server/play/rooms/bot-client';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import type { Tournaments } from '../tournaments/tournaments.ts';
import { lineWriter } from './line-writer.ts';

/** A bot with no match asks the database for one this often, in case a summons was lost. */
const HEARTBEATS_PER_SEARCH = 3;

interface Parts {
  botCalls: BotCalls;
  evictions: Evictions;
  playerMessages: PlayerMessages;
  rooms: RoomDirectory;
  seatRegistry: SeatRegistry;
  tournaments: Tournaments;
}

interface Stream {
  channel: string;
  ownerId: string | undefined;
  /** Connects it to the seat that its bot holds or, with `search`, is due in. */
  follow(search: boolean): void;
  end(reason: Refusal): void;
}

/** The open streams in this process. Each follows its bot from room to room. */
export class BotStreams {
  private readonly streams = new Map<string, Stream>();

  constructor(private readonly parts: Parts) {
    parts.botCalls.listen(({ botId, channel }) => {
      const stream = this.streams.get(botId);
      if (channel && channel !== stream?.channel) stream?.end(refusal('bot_replaced'));
      else stream?.follow(false);
    });
    parts.playerMessages.listen(({ playerId, type }) => {
      if (type === 'summons') this.streams.get(playerId)?.follow(true);
    });
    parts.evictions.listen(({ playerId, reason, seat }) => {
      for (const [botId, stream] of this.streams)
        if (botId === playerId || (stream.ownerId === playerId && seat === 'lost'))
          stream.end(reason);
    });
  }

  has(botId: string): boolean {
    return this.streams.has(botId);
  }

  stop(): void {
    for (const stream of this.streams.values()) stream.end(refusal('server_stopping'));
  }

  async open(bot: Caller, ownerId: string | undefined, response: Response): Promise<void> {
    const { botCalls, rooms, seatRegistry, tournaments } = this.parts;
    const [channel, write, turns] = [
      `arcadehub:bot:${randomUUID()}`,
      lineWriter(response),
      pLimit(1),
    ];
    await matchMaker.presence.subscribe(channel, write);
    let [roomId, isSearchDue, beats] = ['', false, 0];

    const connect = async (): Promise<void> => {
      if (this.streams.get(bot.id) !== stream) return;
      const place = await seatRegistry.roomOf(bot.id);
      roomId = place && listedRoomShape.safeParse(place.metadata).success ? place.roomId : '';
      const isBusy =
        roomId &&
        (await callRoom<GameRoomCalls, 'connectBot'>(roomId, 'connectBot', [bot, channel]));
      const search = isSearchDue && !isBusy;
      isSearchDue = false;
      if (search) await tournaments.withRoomAwaiting(bot.id, (code) => rooms.rejoin(bot, code));
    };
    const stream: Stream = {
      channel,
      ownerId,
      follow(search) {
        isSearchDue ||= search;
        // Having no seat is no fault, and after an outage the next heartbeat tries again.
        if (turns.pendingCount === 0) turns(connect).catch(() => undefined);
      },
      end(reason) {
        write({ text: JSON.stringify({ type: 'notice', ...reason }), replaceable: false });
        if (response.writableNeedDrain) response.destroy();
        else response.end();
      },
    };
    const heartbeat = (): void => {
      write({ text: '', replaceable: false });
      stream.follow(beats++ % HEARTBEATS_PER_SEARCH === 0);
    };
    const timer = setInterval(heartbeat, BOT_HEARTBEAT_MS);
    finished(response, () => {
      clearInterval(timer);
      matchMaker.presence.unsubscribe(channel);
      if (this.streams.get(bot.id) === stream) this.streams.delete(bot.id);
      turns(
        () => roomId && callRoom<GameRoomCalls>(roomId, 'disconnectBot', [bot.id, channel]),
      ).catch(() => undefined);
    });

    // The last header keeps nginx from collecting the lines.
    response.writeHead(200, {
      'Content-Type': 'application/x-ndjson',
      'Cache-Control': 'no-store',
      'X-Accel-Buffering': 'no',
    });
    this.streams.get(bot.id)?.end(refusal('bot_replaced'));
    this.streams.set(bot.id, stream);
    botCalls.publish({ botId: bot.id, channel });
    heartbeat();
  }
}
