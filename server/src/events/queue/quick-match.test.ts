import { expect, test } from '@jest/globals';
import { COUNTDOWN_MS, pass, playTwo } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();

async function queueUp(game = 'pong') {
  const player = await server().signIn();
  return { player, queue: await player.enter('/api/queue', { game }) };
}

test('two players are seated and play with no ready', async () => {
  const [ada, bo] = [await queueUp(), await queueUp()];
  const socket = await ada.player.takeSeat(ada.queue);
  await bo.player.takeSeat(bo.queue);
  await pass(server(), COUNTDOWN_MS, socket);
  expect(socket.state).toMatchObject({ phase: 'playing', rated: true, host: '' });
  await ada.queue.closed();
});

test('players of different games do not meet', async () => {
  const [ada, bo] = [await queueUp('pong'), await queueUp('snake')];
  await pass(server(), 12_000, ada.queue, bo.queue);
  expect([...ada.queue.all('seat'), ...bo.queue.all('seat')]).toEqual([]);
});

test('a bot is offered once, after 15 s alone', async () => {
  const { queue } = await queueUp();
  await pass(server(), 14_900, queue);
  expect(queue.all('offerBot')).toHaveLength(0);
  await pass(server(), 60_000, queue);
  expect([queue.all('offerBot').length, queue.closeCode]).toEqual([1, undefined]);
});

test('one account in two tabs holds one place, and never meets itself', async () => {
  const ada = await queueUp();
  const secondTab = await ada.player.enter('/api/queue', { game: 'pong' });
  expect(await ada.queue.next('closed')).toMatchObject({ code: 'seat_moved' });
  await pass(server(), 12_000, secondTab);
  expect([secondTab.all('seat'), secondTab.all('clients').at(-1)]).toEqual([[], 1]);

  const otherGame = await ada.player.enter('/api/queue', { game: 'snake' });
  await secondTab.closed();
  const bo = await queueUp();
  await pass(server(), 12_000, bo.queue, otherGame);
  expect(bo.queue.all('seat')).toEqual([]);
});

test('someone who left the queue is not paired', async () => {
  await (await queueUp()).queue.leave();
  const { queue } = await queueUp();
  await pass(server(), 2000, queue);
  expect(queue.all('seat')).toEqual([]);
});

test('after a no-show the other player returns to the front, and no rating moves', async () => {
  const [ada, absent] = [await queueUp(), await queueUp()];
  const room = await ada.player.takeSeat(ada.queue);
  const later = await queueUp();
  await pass(server(), 10_000, room);

  const again = await ada.player.consume((await room.next('requeue')).reservation);
  const next = await ada.player.takeSeat(again);
  expect(next.state.seats.map(({ username }) => username)).toEqual([
    ada.player.username,
    later.player.username,
  ]);
  expect((await server().get('/api/leaderboard')).body.players).toEqual([]);
  expect((await absent.player.post('/api/me/rejoin')).status).toBe(404);
});

test('a player in a running match cannot queue', async () => {
  const { ada, adaSocket } = await playTwo(server());
  expect((await ada.post('/api/queue', { game: 'pong' })).body.error.code).toBe('already_playing');
  await adaSocket.roundTrip();
  expect(adaSocket.state.phase).toBe('playing');
});
