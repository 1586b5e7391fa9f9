import { createServer } from 'node:net';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { checksum } from '#shared/kit/checksum';
import { playRecord } from '#shared/kit/playback';
import { discoverGames, findGame } from './records/games/catalog.ts';
import { COUNTDOWN_MS, pass, resultAt } from './testing/scenes.ts';
import { describeOnEachDatabase } from './testing/test-databases.ts';
import { call } from './testing/test-player.ts';
import { startTestServer } from './testing/test-server.ts';

describeOnEachDatabase('a whole match between two outside programs', (context) => {
  test('is stored with the ratings at 1016 and 984, and is still there after a restart', async () => {
    const { dataDir, url, user, password } = await context.fresh();
    const env = { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password };
    let server = await startTestServer({ env });
    try {
      const [ada, bo] = [await server.signIn('Ada'), await server.signIn('Bo')];
      const adaQueue = await ada.enter('/api/queue', { game: 'snake' });
      const boQueue = await bo.enter('/api/queue', { game: 'snake' });
      await pass(server, 5000, adaQueue);
      const [adaSocket, boSocket] = [await ada.takeSeat(adaQueue), await bo.takeSeat(boQueue)];
      await pass(server, COUNTDOWN_MS, adaSocket, boSocket);

      // Ada circles on the spot, and Bo drives straight into a wall.
      const circle = ['up', 'right', 'down', 'left'];
      for (let move = 0; adaSocket.state.phase === 'playing'; move++) {
        adaSocket.send('action', { input: { turn: circle[move % 4] } });
        await pass(server, 200, adaSocket);
      }

      const result = await resultAt(boSocket);
      expect(result).toMatchObject({
        game: 'snake',
        rated: true,
        players: [
          { username: 'Ada', place: 1, eloBefore: 1000, eloAfter: 1016 },
          { username: 'Bo', place: 2, eloBefore: 1000, eloAfter: 984 },
        ],
      });
      const lastView = boSocket.state.game;

      await server.stop();
      server = await startTestServer({ env });
      expect((await server.get(`/api/matches/${result.id}`)).body).toEqual(result);
      expect((await server.get('/api/leaderboard?game=snake')).body.players).toMatchObject([
        { rank: 1, username: 'Ada', elo: 1016, wins: 1, losses: 0 },
        { rank: 2, username: 'Bo', elo: 984, wins: 0, losses: 1 },
      ]);
      expect((await call(server.url, 'GET', '/api/me', { token: ada.token })).body.elo).toBe(1016);

      const { body: record } = await server.get(`/api/matches/${result.id}/replay`);
      const { rules } = findGame(await discoverGames(), 'snake').handler;
      expect(checksum(playRecord(rules, record).view())).toBe(checksum(lastView));
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });
});

test('a port in use stops the start with one line that names the setting', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address();
  await expect(startTestServer({ env: { PORT: String(port) } })).rejects.toThrow(
    `PORT ${port} is in use.`,
  );
  squatter.close();
});
