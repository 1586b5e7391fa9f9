import type { Refusal } from '#shared/kit/rules';
import type { ChatMessages } from '#shared/protocol/chat';
import type { EmoteId } from '#shared/protocol/emotes';
import { LIMITS } from '#shared/protocol/limits';
import { clientRefusal } from '../net/failure.ts';
import { Listeners } from '../net/listeners.ts';
import type { Socket } from '../net/socket.ts';
import type { Unsubscribe } from '../play/match-feed.ts';
import type { ChatFeed, ChatLine, ChatMessage } from './chat-feed.ts';

export const MAX_CHAT_LINES = 200;
/** A room refuses other things on the same socket. */
export const CHAT_REFUSALS = [
  'too_fast',
  'chat_off',
  'chat_emotes_only',
  'chat_length',
  'muted',
  'muted_for',
];

type ChatSocket = Pick<Socket<ChatMessages & { refused: Refusal }>, 'on' | 'onClose' | 'send'>;

function isSame(a: ChatMessage, b: ChatMessage): boolean {
  if (a.username !== b.username) return false;
  return 'text' in a ? 'text' in b && a.text === b.text : 'id' in b && a.id === b.id;
}

/** One conversation, kept whole across the sockets that carry it. */
export class SocketChat implements ChatFeed {
  readonly #logs = new Listeners<readonly ChatLine[]>();
  readonly #refusals = new Listeners<Refusal>();
  #lines: readonly ChatLine[] = [];
  #socket: ChatSocket | undefined;
  #nextKey = 0;

  /** Call with each new socket as soon as it opens, before its history arrives. */
  attach(socket: ChatSocket): void {
    this.#socket = socket;
    // Lines have no ids, so the history that is sent again is known by its words and their order.
    let expected = this.#lines.slice(-LIMITS.chatHistory);
    const hear = (said: ChatMessage): void => {
      const known = said.earlier ? expected.findIndex((line) => isSame(line, said)) : -1;
      expected = known < 0 ? [] : expected.slice(known + 1);
      if (known < 0) this.#add(said);
    };
    socket.on('chat', hear);
    socket.on('emote', hear);
    socket.on('retract', ({ username, newName }) => {
      this.#lines = this.#lines.flatMap((line) => {
        if (line.username !== username) return line;
        return newName ? { ...line, username: newName } : [];
      });
      this.#logs.emit(this.#lines);
    });
    socket.on('refused', (refusal) => {
      if (CHAT_REFUSALS.includes(refusal.code)) this.#refusals.emit(refusal);
    });
    socket.onClose(() => {
      if (this.#socket === socket) this.#socket = undefined;
    });
  }

  onLines(listener: (lines: readonly ChatLine[]) => void): Unsubscribe {
    return this.#logs.add(listener, this.#lines);
  }

  onRefusal(listener: (refusal: Refusal) => void): Unsubscribe {
    return this.#refusals.add(listener);
  }

  say(text: string): void {
    this.#send('chat', { text });
  }

  emote(id: EmoteId): void {
    this.#send('emote', { id });
  }

  #send(type: 'chat' | 'emote', payload: object): void {
    if (this.#socket) this.#socket.send(type, payload);
    else this.#refusals.emit(clientRefusal('connection_lost'));
  }

  #add(said: ChatMessage): void {
    this.#lines = [...this.#lines, { ...said, key: this.#nextKey++ }].slice(-MAX_CHAT_LINES);
    this.#logs.emit(this.#lines);
  }
}
