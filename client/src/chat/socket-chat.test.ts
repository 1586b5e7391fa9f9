import { expect, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import type { LobbyMessages } from '#shared/protocol/messages';
import { MAX_CHAT_LINES, SocketChat } from './socket-chat.ts';
import { FakeSocket } from '../net/testing/fake-socket.ts';

function connect(chat: SocketChat, history: Iterable<string> = []) {
  const socket = new FakeSocket<LobbyMessages>();
  chat.attach(socket);
  for (const text of history) socket.receive('chat', { username: 'Ada', text, earlier: true });
  return socket;
}

function logOf(chat: SocketChat) {
  let log: string[] = [];
  chat.onLines((lines) => (log = lines.map((line) => ('text' in line ? line.text : line.id))))();
  return log;
}

test.each([
  ['nothing was missed', 'abc', 'abc', 'abc'],
  ['lines were missed', 'ab', 'abcd', 'abcd'],
  ['the history starts later', 'abc', 'bcd', 'abcd'],
  ['a missed line repeats an old one', 'aba', 'abaa', 'abaa'],
  ['the server restarted', 'ab', 'cb', 'abcb'],
])('after a reconnection where %s, each line is there once', (_, heard, resent, expected) => {
  const chat = new SocketChat();
  connect(chat, heard).drop();
  connect(chat, resent);
  expect(logOf(chat).join('')).toBe(expected);
});

test('a live line or emote is never taken for an old one', () => {
  const chat = new SocketChat();
  connect(chat, 'a').drop();
  const socket = connect(chat);
  socket.receive('chat', { username: 'Ada', text: 'a' });
  socket.receive('emote', { username: 'Ada', id: 'gg' });
  expect(logOf(chat)).toEqual(['a', 'a', 'gg']);
});

test('only the latest lines are kept', () => {
  const chat = new SocketChat();
  const texts = Array.from({ length: MAX_CHAT_LINES + 1 }, (_, i) => String(i));
  connect(chat, texts);
  expect(logOf(chat)).toEqual(texts.slice(1));
});

test("the chat's own refusals are heard, and so is talking with no connection", () => {
  const chat = new SocketChat();
  const codes: string[] = [];
  chat.onRefusal(({ code }) => codes.push(code));
  const socket = connect(chat);
  chat.say('hi');
  chat.emote('wow');
  socket.receive('refused', refusal('not_host'));
  socket.receive('refused', refusal('too_fast', { limit: 1 }));
  socket.drop();
  chat.say('anyone?');
  expect(socket.sent).toEqual([
    ['chat', { text: 'hi' }],
    ['emote', { id: 'wow' }],
  ]);
  expect(codes).toEqual(['too_fast', 'connection_lost']);
});
