import type { Client } from '@colyseus/core';
import { chatMessageShapes, type ChatMessages, type ChatMode } from '#shared/protocol/chat';
import { Refused } from '#shared/protocol/errors';
import { lengthOf, LIMITS } from '#shared/protocol/limits';
import type { ProfanityFilter } from '#server/people/profanity/profanity';
import type { Identity } from '#server/platform/http/route';
import type { MessageRouter } from '#server/platform/sockets/message-router';
import { identityOf } from '#server/platform/sockets/reservations';
import type { Clock } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';

export type ChatLine = {
  [Type in keyof ChatMessages]: { type: Type; playerId: string; payload: ChatMessages[Type] };
}[keyof ChatMessages];

/** Line breaks and the like, and the marks that would reverse the text around a line. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** The server's rules for chat, the same in the lobby and in every room. */
export class Chat {
  private readonly limiter: RateLimiter;

  constructor(
    private readonly mode: ChatMode,
    private readonly profanity: ProfanityFilter,
    clock: Clock,
  ) {
    this.limiter = new RateLimiter(clock, LIMITS.chatPerSecond, 1);
  }

  /** Takes a room's `chat` and `emote` messages, and passes on those that may be said. */
  serve(router: MessageRouter, say: (line: ChatLine) => void): void {
    router.on('chat', chatMessageShapes.chat, (client, { text: typed }) => {
      if (this.mode === 'emotes') throw new Refused('chat_emotes_only');
      const text = typed.replace(CONTROLS, ' ').trim();
      if (text === '' || lengthOf(text) > LIMITS.chatMax) {
        throw new Refused('chat_length', { max: LIMITS.chatMax });
      }
      const { id: playerId, username } = this.speaker(client);
      say({ type: 'chat', playerId, payload: { username, text: this.profanity.mask(text) } });
    });
    router.on('emote', chatMessageShapes.emote, (client, { id }) => {
      const { id: playerId, username } = this.speaker(client);
      say({ type: 'emote', playerId, payload: { username, id } });
    });
  }

  private speaker(client: Client): Identity {
    if (this.mode === 'off') throw new Refused('chat_off');
    const { id, username } = identityOf(client);
    if (!this.limiter.take(id)) throw new Refused('too_fast', { limit: LIMITS.chatPerSecond });
    return { id, username };
  }
}
