import { matchMaker } from '@colyseus/core';
import { expect, test } from '@jest/globals';
import { checksum } from '#shared/kit/checksum';
import { discoverGames } from '#server/records/games/catalog';
import { beginPlay, pass, TICK_MS } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer({ env: { SYNC_CHECK_TICKS: '1' } });
const realTime = (await discoverGames()).filter(({ handler }) => handler.rules.ticksPerSecond > 0);

test.each(realTime.map(({ manifest }) => manifest.id))(
  'in %s, a player, late joiners and the monitor all have the view of every tick',
  async (game) => {
    const host = await server().signIn();
    const { code, socket } = await host.host({ game, maxPlayers: 2 });
    socket.send('addBot', { level: 'hard' });
    await beginPlay(server(), socket);
    const sockets = [socket];
    for (let tick = 1; tick <= 36; tick++) {
      await pass(server(), TICK_MS, ...sockets);
      expect(socket.state.checksumTick).toBe(tick);
      expect(checksum(socket.state.game)).toBe(socket.state.checksum);
      for (const other of sockets) expect(other.state).toEqual(socket.state);
      if (tick % 13 === 0) {
        sockets.push(await (await server().signIn()).join(code, { as: 'spectator' }));
      } else if (tick % 7 === 0) {
        const room = matchMaker.getLocalRoomById(socket.room.roomId);
        room._serializer.getFullState();
        expect(room.state.toJSON()).toEqual(socket.state);
      }
    }
  },
);
