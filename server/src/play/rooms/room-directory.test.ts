import { describe, expect, test } from '@jest/globals';
import { pass, playTwo, seatTwo } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const FIVE_MINUTES = 300_000;
const gone = (player, code) =>
  until(
    async () => (await player.call('GET', `/api/rooms/${code}`)).status === 404,
    'the room to go',
  );

describe('rooms', () => {
  const server = useTestServer();

  test('close after 5 minutes with no activity, and say why', async () => {
    const { code, ada, adaSocket, boSocket } = await seatTwo(server());
    await pass(server(), FIVE_MINUTES - 1, adaSocket);
    boSocket.send('chat', { text: 'still here' });
    await pass(server(), FIVE_MINUTES - 1, adaSocket, boSocket);
    expect(adaSocket.closeCode).toBeUndefined();
    server().clock.advance(1);
    expect(await adaSocket.next('closed')).toMatchObject({ code: 'room_idle' });
    await gone(ada, code);
  });

  test('stay open through a long match in which nobody speaks', async () => {
    const { adaSocket } = await playTwo(server(), {
      game: 'snake',
      timeLimit: 900,
      settings: { variant: 'wrap' },
    });
    await pass(server(), FIVE_MINUTES + 1000, adaSocket);
    expect([adaSocket.state.phase, adaSocket.closeCode]).toEqual(['playing', undefined]);
  });

  test('close when the last person leaves', async () => {
    const { code, ada, adaSocket, boSocket } = await seatTwo(server());
    await Promise.all([adaSocket.leave(), boSocket.leave()]);
    await gone(ada, code);
    await until(
      async () => (await ada.call('GET', '/api/me/rooms')).body.rooms.length === 0,
      'the row to go',
    );
  });

  test('are limited to 5 a player, however the calls race', async () => {
    const ada = await server().signIn();
    const answers = await Promise.all(
      Array.from({ length: 6 }, () => ada.post('/api/rooms', { game: 'pong' })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 201, 429]);
    expect(answers.find(({ status }) => status === 429).body.error.message).toContain('5 rooms');

    const [{ code }] = (await ada.call('GET', '/api/me/rooms')).body.rooms;
    expect((await (await server().signIn()).call('DELETE', `/api/rooms/${code}`)).status).toBe(403);
    expect((await ada.call('DELETE', `/api/rooms/${code}`)).status).toBe(200);
    expect((await ada.post('/api/rooms', { game: 'pong' })).status).toBe(201);
  });

  test('cannot be closed by their owner during a match', async () => {
    const { code, ada } = await playTwo(server());
    expect((await ada.call('DELETE', `/api/rooms/${code}`)).body.error.code).toBe('match_running');
  });

  test('have a name of up to 64 characters, kept as typed', async () => {
    const ada = await server().signIn();
    const name = '<b>"🐍"</b>'.padEnd(65, 'x');
    expect((await ada.host({ game: 'pong', name })).socket.state.name).toBe(name);
    const { status, body } = await ada.post('/api/rooms', { game: 'pong', name: `${name}x` });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining('64')]);
    for (const broken of ['a\0b', 'a\ud800']) {
      expect((await ada.post('/api/rooms', { game: 'pong', name: broken })).status).toBe(400);
    }
  });
});

describeOnEachDatabase('a persistent room', (context) => {
  test("keeps its code and its owner's settings across emptiness and a restart, until removed", async () => {
    const { dataDir, url, user, password } = await context.fresh();
    const env = { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password };
    let server = await startTestServer({ env });
    try {
      const { code, ada, adaSocket, boSocket } = await seatTwo(server, {
        persistent: true,
        name: 'Club',
      });
      const passing = await (await server.signIn()).host({ game: 'pong' });
      adaSocket.send('configure', { settings: { pointsToWin: 3 } });
      await adaSocket.leave();
      await until(() => boSocket.state.seats.length === 1, 'the owner to go');
      boSocket.send('configure', { name: 'Taken over' });
      await boSocket.leave();
      await server.stop();

      server = await startTestServer({ env });
      const owner = new TestPlayer(server.url, ada.username, ada.token);
      const [visitor] = await Promise.all([
        (await server.signIn('Cy')).join(code),
        owner.join(code),
      ]);
      await visitor.roundTrip();
      expect(visitor.state).toMatchObject({
        code,
        name: 'Club',
        settings: '{"pointsToWin":3}',
        host: ada.username,
        seats: [{}, {}],
      });
      // Any other room that was waiting is there for those who come back.
      expect((await owner.call('GET', `/api/rooms/${passing.code}`)).body.phase).toBe('waiting');
      await (await owner.join(passing.code)).leave();
      await owner.call('DELETE', `/api/rooms/${passing.code}`);
      await gone(owner, passing.code);
      const again = await owner.join(code);

      await owner.call('DELETE', `/api/rooms/${code}`);
      expect(await again.next('closed')).toMatchObject({ code: 'room_removed' });
      await gone(owner, code);
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });
});
