import type { Refusal } from '#shared/kit/rules';
import type { ChatMessages } from '#shared/protocol/chat';
import type { EmoteId } from '#shared/protocol/emotes';
import type { Unsubscribe } from '../play/match-feed.ts';

export type ChatMessage = ChatMessages['chat' | 'emote'];

/** `key` rises by one with each line of a feed. */
export type ChatLine = ChatMessage & { key: number };

/** All that a chat panel needs from the lobby or a room. `SocketChat` makes one of a socket. */
export interface ChatFeed {
  /**
   * Hears the whole log, oldest first, after each new line. The lines already heard are delivered
   * before this returns, and none is doubled by a reconnection.
   */
  onLines(listener: (lines: readonly ChatLine[]) => void): Unsubscribe;
  /** Hears why a line or an emote was not passed on. */
  onRefusal(listener: (refusal: Refusal) => void): Unsubscribe;
  say(text: string): void;
  emote(id: EmoteId): void;
}
