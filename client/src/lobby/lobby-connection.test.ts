import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { refusal } from '#shared/protocol/errors';
import { Failure } from '../net/failure.ts';
import { FakeSocket } from '../net/testing/fake-socket.ts';
import type { Server } from '../net/server.ts';
import { LobbyConnection, NEW_TOKEN_GRACE_MS } from './lobby-connection.ts';

beforeEach(() => void jest.useFakeTimers({ now: 0 }));
afterEach(() => void jest.useRealTimers());

function enter() {
  const world = {
    up: true,
    ban: undefined,
    tries: [] as number[],
    sockets: [] as FakeSocket<unknown>[],
  };
  const server = {
    api: {
      async call() {
        world.tries.push(Date.now());
        if (world.ban) throw new Failure(world.ban);
        if (!world.up) throw new Error('down');
        return {};
      },
    },
    async open() {
      world.sockets.unshift(new FakeSocket());
      return world.sockets[0];
    },
  } as unknown as Server;
  const signOut = jest.fn();
  const lobby = new LobbyConnection(server, signOut);
  const shown: unknown[] = [];
  lobby.onRooms((list) => shown.push(list.status === 'live' ? list.rooms : list.status));
  const send = (type: string, payload: unknown) => world.sockets[0]?.receive(type, payload);
  return { world, lobby, signOut, shown, send };
}

test('the list follows the rooms, and invites are passed on', async () => {
  const { lobby, shown, send } = enter();
  const invited = jest.fn();
  lobby.onInvite(invited);
  await jest.advanceTimersByTimeAsync(0);
  const [a, b] = [{ code: 'A' }, { code: 'B' }];
  const [changed, rebuilt] = [
    { ...a, players: 2 },
    { ...b, phase: 'paused' },
  ];
  send('rooms', [{ roomId: '1', metadata: a }]);
  send('+', ['2', { metadata: b }]);
  send('+', ['1', { metadata: changed }]);
  send('-', '1');
  send('+', ['3', { metadata: rebuilt }]);
  send('invite', { from: 'Ada' });
  expect(shown).toEqual(['connecting', [a], [a, b], [changed, b], [b], [rebuilt]]);
  expect(invited.mock.calls).toEqual([[{ from: 'Ada' }]]);
});

test('it tries again ever more slowly, and quickly again once it has been back', async () => {
  const { world, shown, send } = enter();
  await jest.advanceTimersByTimeAsync(0);
  world.up = false;
  send('closed', refusal('server_stopping'));
  world.sockets[0]?.drop();
  await jest.advanceTimersByTimeAsync(3000);
  expect(shown.at(-1)).toBe('reconnecting');
  world.up = true;
  await jest.advanceTimersByTimeAsync(4000);
  send('rooms', []);
  world.sockets[0]?.drop();
  await jest.advanceTimersByTimeAsync(1000);
  expect(world.tries).toEqual([0, 1000, 3000, 7000, 8000]);
});

test.each([
  ['signs out', false, 1],
  ['is let pass when a new token takes over', true, 0],
])('an ended sign-in %s, and never reconnects', async (_, replaced, signOuts) => {
  const { world, lobby, signOut, send } = enter();
  await jest.advanceTimersByTimeAsync(0);
  send('closed', refusal('signed_out'));
  if (replaced) lobby.close();
  await jest.advanceTimersByTimeAsync(NEW_TOKEN_GRACE_MS);
  expect(signOut).toHaveBeenCalledTimes(signOuts);
  expect(world.tries).toEqual([0]);
});

test.each([refusal('banned', { reason: '' }), refusal('banned_for', { reason: '', minutes: 5 })])(
  '$code, over the socket or HTTP, stops the tries until the player asks, and signs nobody out',
  async (ban) => {
    const { world, lobby, signOut, shown, send } = enter();
    await jest.advanceTimersByTimeAsync(0);
    world.ban = ban;
    send('closed', ban);
    world.sockets[0]?.drop();
    await jest.advanceTimersByTimeAsync(60_000);
    lobby.retryNow();
    await jest.advanceTimersByTimeAsync(60_000);
    world.ban = undefined;
    lobby.retryNow();
    await jest.advanceTimersByTimeAsync(0);
    send('rooms', []);
    lobby.retryNow();
    expect(world.tries).toEqual([0, 60_000, 120_000]);
    expect(shown).toEqual(['connecting', 'shutOut', 'connecting', 'shutOut', 'connecting', []]);
    expect(signOut).not.toHaveBeenCalled();
  },
);

test('a kick is waited out', async () => {
  const { world, send } = enter();
  await jest.advanceTimersByTimeAsync(0);
  send('closed', refusal('kicked', { seconds: 300 }));
  world.sockets[0]?.drop();
  await jest.advanceTimersByTimeAsync(600_000);
  expect(world.tries).toEqual([0, 300_000]);
});

test('closing while it connects leaves no socket open', async () => {
  const { world, lobby } = enter();
  lobby.close();
  await jest.advanceTimersByTimeAsync(60_000);
  expect(world.sockets.map(({ left }) => left)).toEqual([true]);
});
