import type { BotAction, BotAnswer } from '#shared/protocol/bots';
import { refusal } from '#shared/protocol/errors';
import type { Phase } from '#shared/protocol/phase';
import { describeProblem } from '#server/platform/http/describe-problem';
import type { Identity } from '#server/platform/http/route';
import { replyOf, type Reply } from '#server/platform/sockets/call-room';
import type { Peer } from '#server/platform/sockets/reservations';
import { BotClient } from './bot-client.ts';
import type { LiveMatch } from './live-match.ts';
import type { PlayerSeat, Seating } from './seating.ts';

interface SeatedRoom {
  readonly seating: Seating;
  readonly phase: Phase;
  readonly live: LiveMatch | undefined;
  seat(seat: PlayerSeat, client: BotClient): void;
  hold(seat: PlayerSeat): void;
  act(client: Peer, action: unknown): void;
  update(): void;
}

/** @returns whether the bot has a match here, under way or to come */
export function connectBot(room: SeatedRoom, bot: Identity, channel: string): boolean {
  const seat = room.seating.ofPlayer(bot.id);
  if (!seat) return false;
  if (seat.client instanceof BotClient && seat.client.channel === channel) seat.client.renew();
  else room.seat(seat, new BotClient(channel, bot, () => disconnectBot(room, bot.id, channel)));
  // Left to themselves, bots would play rematches for ever.
  const isAsked =
    room.phase === 'finished' &&
    room.seating.players.some(({ player, ready }) => ready && !player.isBot);
  if (!seat.ready && (room.phase === 'waiting' || isAsked)) {
    seat.ready = true;
    room.update();
  }
  return room.phase !== 'finished';
}

export function disconnectBot(room: SeatedRoom, botId: string, channel: string): void {
  const seat = room.seating.ofPlayer(botId);
  if (seat?.client instanceof BotClient && seat.client.channel === channel) room.hold(seat);
}

/** Puts a bot's move past the same guards as a socket's. */
export async function moveBot(
  room: SeatedRoom,
  botId: string,
  action: BotAction,
): Promise<Reply<BotAnswer>> {
  const client = room.seating.ofPlayer(botId)?.client;
  if (!(client instanceof BotClient) || room.live?.phase !== 'playing')
    return { refusal: refusal('bot_not_playing') };
  const { rules } = room.live.match;
  const queued = replyOf(() => client.act(action, (sent) => room.act(client, sent)));
  if ('answer' in queued) return queued.answer;
  const { error } = rules.input.safeParse(action.input);
  return error
    ? { refusal: refusal('bot_input', { problem: describeProblem(error), game: rules.id }) }
    : queued;
}
