import { expect, test } from '@jest/globals';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();

test("presence tells who is online and what friends play, but not a private room's code", async () => {
  const [ada, bo, cy] = [
    await server().signIn('Ada'),
    await server().signIn('Bo'),
    await server().signIn('Cy'),
  ];
  await server().signIn('Di');
  for (const friend of [bo, cy]) {
    await ada.call('PUT', `/api/me/friends/${friend.username}`);
    await friend.call('PUT', '/api/me/friends/Ada');
  }
  const lobby = await ada.enter('/api/lobby');
  const { code } = await bo.host({ game: 'pong' });
  await cy.host({ game: 'snake', private: true });
  const ask = async (...usernames) => (await ada.post('/api/presence', { usernames })).body.players;

  expect(await ask('ada', 'Bo', 'Cy', 'Di', 'No\0body')).toEqual([
    { username: 'Ada', online: true, room: null },
    { username: 'Bo', online: true, room: { game: 'pong', phase: 'waiting', code } },
    { username: 'Cy', online: true, room: { game: 'snake', phase: 'waiting', code: null } },
    { username: 'Di', online: false, room: null },
    { username: 'No\0body', online: false, room: null },
  ]);
  expect(await ask()).toEqual([]);
  await lobby.leave();
  await until(async () => !(await ask('Ada'))[0].online, 'Ada to go offline');
});

test("an invite reaches the friend's lobby with the room's code, and is rationed", async () => {
  const [ada, bo] = [await server().signIn('Ada'), await server().signIn('Bo')];
  const { code } = await ada.host({ game: 'pong', private: true });
  const invite = async (username) =>
    (await ada.post(`/api/rooms/${code}/invite`, { username })).body.error?.code;
  expect([await invite('Bo'), await invite('Nobody')]).toEqual([
    'player_offline',
    'player_not_found',
  ]);

  const lobby = await bo.enter('/api/lobby');
  expect(await invite('bo')).toBeUndefined();
  expect(await lobby.next('invite')).toMatchObject({ from: 'Ada', room: { code, game: 'pong' } });
  expect([await invite('Bo'), await invite('Bo'), await invite('Bo')]).toEqual([
    undefined,
    undefined,
    'too_fast',
  ]);
});
