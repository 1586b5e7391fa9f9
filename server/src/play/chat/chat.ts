import type { Client } from '@colyseus/core';
import { chatMessageShapes, type ChatMessages } from '#shared/protocol/chat';
import { Refused } from '#shared/protocol/errors';
import { lengthOf, LIMITS } from '#shared/protocol/limits';
import { checkClassRules } from '#server/people/classes/class-rules';
import type { Viewer } from '#server/people/social/reach';
import type { Speech } from '#server/people/social/speech';
import type { Viewers } from '#server/people/social/viewers';
import type { MessageRouter } from '#server/platform/sockets/message-router';
import type { Clock } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';

export type ChatLine = {
  [Type in 'chat' | 'emote']: {
    type: Type;
    playerId: string;
    payload: ChatMessages[Type];
    /** In the lobby: the speaker's classes. */
    classes?: string[];
  };
}['chat' | 'emote'];

/** Line breaks and the like, and the marks that would reverse the text around a line. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu;

/** The server's rules for chat, the same in the lobby and in every room. */
export class Chat {
  private readonly limiter: RateLimiter;

  constructor(
    private readonly speech: Speech,
    private readonly viewers: Viewers,
    private readonly clock: Clock,
  ) {
    this.limiter = new RateLimiter(clock, LIMITS.chatPerSecond, 1);
  }

  /**
   * Takes a room's `chat` and `emote` messages, and passes on those that may be said.
   *
   * @param classesOf gives the classes that hear a speaker here
   */
  serve(
    router: MessageRouter,
    classesOf: (speaker: Viewer) => string[],
    say: (line: ChatLine, speaker: Viewer) => void,
  ): void {
    router.on('chat', chatMessageShapes.chat, (client, { text: typed }) => {
      const text = typed.replace(CONTROLS, ' ').trim();
      if (text === '' || lengthOf(text) > LIMITS.chatMax)
        throw new Refused('chat_length', { max: LIMITS.chatMax });
      const speaker = this.speaker(client, 'chat');
      const classes = classesOf(speaker);
      // A pupil of another class could be neither blocked nor reported.
      if (speaker.pupilOf && classes.length > 1) throw new Refused('chat_emotes_only');
      const payload = {
        username: speaker.username,
        text: this.speech.say(speaker, 'chat', text, classes),
      };
      say({ type: 'chat', playerId: speaker.id, payload }, speaker);
    });
    router.on('emote', chatMessageShapes.emote, (client, { id }) => {
      const speaker = this.speaker(client, 'emote');
      this.speech.say(speaker, 'emote', id, classesOf(speaker));
      say(
        { type: 'emote', playerId: speaker.id, payload: { username: speaker.username, id } },
        speaker,
      );
    });
  }

  private speaker(client: Client, kind: ChatLine['type']): Viewer {
    const viewer = this.viewers.of(client);
    checkClassRules(viewer, this.clock.now());
    const reason = this.speech.refusalFor(viewer, kind);
    if (reason) throw new Refused(reason);
    if (!this.limiter.take(viewer.id))
      throw new Refused('too_fast', { limit: LIMITS.chatPerSecond });
    return viewer;
  }
}
