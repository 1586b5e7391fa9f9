import { expect, test } from '@jest/globals';
import { clientMessageShapes } from '#shared/protocol/messages';
import { pass, playTwo, resultAt, TICK_MS } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();
const watch = async (code) => (await server().signIn()).join(code, { as: 'spectator' });

test('a spectator joins mid-match, and sees what the players see through to the result', async () => {
  const { code, adaSocket, boSocket } = await playTwo(server(), { game: 'snake' });
  await pass(server(), 7 * TICK_MS, adaSocket);
  const spectator = await watch(code);
  await pass(server(), 7 * TICK_MS, adaSocket, spectator);
  expect(spectator.state).toEqual(adaSocket.state);
  expect(adaSocket.state).toMatchObject({ tick: 14, spectators: 1 });
  boSocket.send('resign');
  expect(await resultAt(spectator)).toEqual(await resultAt(adaSocket));
});

test('nothing that a spectator sends changes the match', async () => {
  const { code, bo, adaSocket } = await playTwo(server());
  const spectator = await watch(code);
  await adaSocket.roundTrip();
  const before = adaSocket.state;
  const payloads = {
    ready: true,
    action: { input: { move: 1 } },
    configure: { timeLimit: 5 },
    remove: { username: bo.username },
    team: { team: 1 },
    chat: { text: 'hello' },
    emote: { id: 'wow' },
  };
  for (const type of Object.keys(clientMessageShapes)) spectator.send(type, payloads[type]);
  await pass(server(), 0, spectator, adaSocket);
  expect(adaSocket.state).toEqual(before);
  expect(spectator.all('refused').filter(({ code }) => code === 'not_seated')).toHaveLength(10);

  await spectator.leave();
  await pass(server(), 5 * TICK_MS, adaSocket);
  adaSocket.send('resign');
  const { id } = await resultAt(adaSocket);
  expect((await server().get(`/api/matches/${id}/replay`)).body.commands).toEqual([
    { tick: 5, type: 'forfeit', seat: 0 },
  ]);
});

test('a room takes 500 spectators, one place each, and refuses the next', async () => {
  const { code } = await playTwo(server(), { settings: { pointsToWin: 50 } });
  const ask = async (player) =>
    (await player.post(`/api/rooms/${code}/join`, { as: 'spectator' })).body.error?.code;
  const first = await server().signIn();
  const refusals = [await ask(first), await ask(first)];
  for (let count = 1; count < 500; count++) refusals.push(await ask(await server().signIn()));
  expect(refusals.filter(Boolean)).toEqual([]);
  const late = await server().signIn();
  expect(await ask(late)).toBe('too_many_spectators');
  server().clock.advance(15_000);
  expect(await ask(late)).toBeUndefined();
});
