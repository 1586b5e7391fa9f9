import * as z from 'zod';
import { jsonSchemaOf } from '#shared/kit/describe';
import {
  botActionShape,
  botAnswerShape,
  gameSchemaShape,
  type BotAnswer,
} from '#shared/protocol/bots';
import { refusal, Refused } from '#shared/protocol/errors';
import { readMember } from '#server/people/classes/class-rules';
import { botsOf } from '#server/people/players/find-players';
import { RawAnswer, route, type Route } from '#server/platform/http/route';
import { callRoom, type Reply } from '#server/platform/sockets/call-room';
import type { Subject } from '#server/platform/subject';
import { isoOf, type Clock } from '#server/platform/time/clock';
import type { SeatRegistry } from '#server/play/registry/seat-registry';
import type { GameRoomCalls } from '#server/play/rooms/game-room';
import { findGame, type InstalledGame } from '#server/records/games/catalog';
import type { BotStreams } from './bot-streams.ts';
import { ownerRoutes, type OwnerParts } from './owner-routes.ts';

interface Parts extends OwnerParts {
  botStreams: BotStreams;
  clock: Clock;
  games: readonly InstalledGame[];
  seatRegistry: SeatRegistry;
}

const botRoutes = ({
  botNotes,
  botStreams,
  clock,
  database,
  games,
  seatRegistry,
}: Parts): Route[] => [
  route('GET /api/bot/stream', {
    summary: "A bot's states and results, one JSON object a line, for as long as it reads",
    forBots: true,
    answer: z.string(),
    mediaType: 'application/x-ndjson',
    async handle({ player, network }) {
      if (!player.isBot) throw new Refused('bots_only');
      const { ownerId } = await database.read((queries) => readMember(queries, player.id));
      return new RawAnswer((_request, response) =>
        botStreams.open({ ...player, network }, ownerId, response),
      );
    },
  }),
  route('POST /api/bot/action', {
    summary: "Make a bot's move. It is answered at the tick that takes it",
    forBots: true,
    readsOnly: true,
    body: botActionShape,
    answer: botAnswerShape,
    async handle({ player: { id: botId, isBot }, body }) {
      if (!isBot) throw new Refused('bots_only');
      const room = await seatRegistry.roomOf(botId);
      const reply: Reply<BotAnswer> = room
        ? await callRoom<GameRoomCalls, 'moveBot'>(room.roomId, 'moveBot', [botId, body])
        : { refusal: refusal('bot_not_playing') };
      if ('answer' in reply) {
        botNotes.add({ botId, lateMs: reply.answer.lateMs });
        return reply.answer;
      }
      botNotes.add({ botId, refusal: { at: isoOf(clock.now()), ...reply.refusal } });
      throw new Refused(reply.refusal);
    },
  }),
  route('GET /api/games/:id/schema', {
    summary: "JSON Schemas of a game's input, views and settings",
    access: 'public',
    answer: gameSchemaShape,
    handle({ param }) {
      const { ticksPerSecond, input, settings, viewSchema, secrets } = findGame(games, param('id'))
        .handler.rules;
      const asSent = { io: 'input', unrepresentable: 'any' } as const;
      return {
        ticksPerSecond,
        input: z.toJSONSchema(input, asSent),
        view: { ...jsonSchemaOf(viewSchema) },
        private: secrets && { ...jsonSchemaOf(secrets.schema) },
        settings: z.toJSONSchema(settings, asSent),
      };
    },
  }),
];

export const botsSubject = {
  routes: (parts: Parts) => [...ownerRoutes(parts), ...botRoutes(parts)],

  async exportPlayer(database, playerId) {
    const bots = await database.read((queries) => botsOf(queries, [playerId]));
    return bots.length > 0 ? { bots: bots.map(({ username }) => username) } : {};
  },
} satisfies Subject;
