import { describe, expect, test } from '@jest/globals';
import { pass, seatTwo } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const refusals = (socket) => socket.all('refused').map(({ code }) => code);

describe('chat', () => {
  const server = useTestServer();

  test("a room's lines reach that room alone, as typed but for profanity and control marks", async () => {
    const { ada, adaSocket, boSocket } = await seatTwo(server());
    const lobby = await (await server().signIn()).enter('/api/lobby');
    adaSocket.send('chat', { text: ' <img src=x onerror=alert(1)>\n\u202eoh shit ' });
    expect(await boSocket.next('chat')).toEqual({
      username: ada.username,
      text: '<img src=x onerror=alert(1)> oh ****',
    });
    await lobby.roundTrip();
    expect(lobby.all('chat')).toEqual([]);
  });

  test('a line has up to 280 characters', async () => {
    const { adaSocket } = await seatTwo(server());
    for (const text of ['🐍'.repeat(281), '  ', '🐍'.repeat(280)]) adaSocket.send('chat', { text });
    await adaSocket.roundTrip();
    expect(refusals(adaSocket)).toEqual(['chat_length', 'chat_length']);
    expect(adaSocket.all('chat')).toMatchObject([{ text: '🐍'.repeat(280) }]);
  });

  test('a player has one line or emote a second, wherever it is said', async () => {
    const { ada, adaSocket } = await seatTwo(server());
    const lobby = await ada.enter('/api/lobby');
    adaSocket.send('emote', { id: 'gg' });
    await pass(server(), 999, adaSocket);
    lobby.send('chat', { text: 'too soon' });
    await pass(server(), 2, lobby);
    lobby.send('chat', { text: 'in time' });
    expect(await lobby.next('chat')).toMatchObject({ text: 'in time' });
    expect(refusals(lobby)).toEqual(['too_fast']);
    expect(adaSocket.all('emote')).toEqual([{ username: ada.username, id: 'gg' }]);
  });

  test('whoever joins gets the last 50 lines', async () => {
    const talker = await (await server().signIn()).enter('/api/lobby');
    for (let line = 1; line <= 51; line++) {
      talker.send('chat', { text: `line ${line}` });
      await pass(server(), 1000, talker);
    }
    const lines = (await (await server().signIn()).enter('/api/lobby')).all('chat');
    expect([lines.length, lines[0]]).toMatchObject([50, { text: 'line 2', earlier: true }]);
  });
});

describe.each([
  ['emotes', ['chat_emotes_only'], 1],
  ['off', ['chat_off', 'chat_off'], 0],
])('with CHAT=%s', (mode, codes, emotes) => {
  const server = useTestServer({ env: { CHAT: mode } });

  test('text is refused in rooms and in the lobby', async () => {
    const { bo, adaSocket } = await seatTwo(server());
    for (const socket of [adaSocket, await bo.enter('/api/lobby')]) {
      socket.send('chat', { text: 'hello' });
      socket.send('emote', { id: 'hello' });
      await socket.roundTrip();
      expect([refusals(socket), socket.all('chat'), socket.all('emote').length]).toEqual([
        codes,
        [],
        emotes,
      ]);
    }
    expect((await server().get('/api/server')).body.chat).toBe(mode);
  });
});

describe("a deleted player's lines", () => {
  const server = useTestServer();

  test("leave the lobby's history and a room's", async () => {
    const { code, ada, bo, adaSocket, boSocket } = await seatTwo(server());
    const lobbies = [await ada.enter('/api/lobby'), await bo.enter('/api/lobby')];
    for (const sockets of [lobbies, [adaSocket, boSocket]]) {
      for (const socket of sockets) socket.send('chat', { text: 'hello' });
      await pass(server(), 1000, ...sockets);
    }
    await bo.call('DELETE', '/api/me');
    const cy = await server().signIn();
    for (const socket of [await cy.enter('/api/lobby'), await cy.join(code)]) {
      expect(socket.all('chat')).toEqual([
        { username: ada.username, text: 'hello', earlier: true },
      ]);
    }
  });
});
