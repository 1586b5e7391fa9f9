import { afterEach, expect, test } from '@jest/globals';
import { describeWithCluster } from '#server/testing/describe-with-cluster';
import { startCluster } from '#server/testing/test-cluster';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';

describeWithCluster('faults that meet', () => {
  let cluster;
  afterEach(() => cluster.dispose());

  test('a move made with no database outlives its process, a strike is given meanwhile, and a new Redis frees no seat', async () => {
    cluster = await startCluster({ ownPostgres: true, nginx: false });
    const [one, other] = cluster.servers;
    const [ada, bo] = [
      await TestPlayer.signIn(one.url, 'Ada'),
      await TestPlayer.signIn(one.url, 'Bo'),
    ];
    const { code, socket } = await ada.host({ game: 'mantimon' });
    const sockets = [socket, await bo.join(code)];
    for (const each of sockets) each.send('ready', true);
    await socket.phase('playing');
    const [adaThere, boThere] = [ada, bo].map(
      ({ username, token }) => new TestPlayer(other.url, username, token),
    );

    await cluster.redis.stop();
    await cluster.redis.start();
    let answer;
    await until(
      async () => (answer = await adaThere.post('/api/rooms', { game: 'pong' })).status !== 503,
      'Redis',
    );
    expect(answer.body.error.code).toBe('already_playing');
    await until(
      async () => (await adaThere.call('GET', `/api/rooms/${code}`)).status === 200,
      'the room',
    );

    await cluster.postgres.stop();
    const seat = socket.state.deadlines.findIndex(Boolean);
    sockets[seat].send('action', { input: { type: 'choose', picks: [0] }, seq: 1 });
    await until(() => socket.state.seats[seat].ack === 1, 'the move');
    const { game } = socket.state;
    sockets[1].send('action', { input: 'junk' });
    expect(await sockets[1].next('warning')).toMatchObject({ code: 'impossible_move' });
    await one.kill();
    await cluster.postgres.start();

    await until(async () => (await adaThere.post('/api/me/rejoin')).status === 200, 'the takeover');
    expect((await boThere.enter('/api/me/rejoin')).state.game).toEqual(game);
  }, 120_000);
});
