import { expect, test } from '@jest/globals';
import { COUNTDOWN_MS, pass, resultAt, TICK_MS } from '#server/testing/scenes';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const server = useTestServer();

async function playOnBusyServer() {
  const sockets = [];
  while (sockets.length < 21) {
    const { socket } = await (await server().signIn()).host({ game: 'pong', maxPlayers: 2 });
    socket.send('addBot', { level: 'easy' });
    socket.send('ready', true);
    sockets.push(socket);
  }
  await pass(server(), COUNTDOWN_MS, ...sockets);
  return sockets;
}

test('on a busy server an input waits unread, but never past its tick or a later message', async () => {
  const [ada, bo, cy, other] = await playOnBusyServer();
  /** Once this has returned, the server has seen all that the others sent before it. */
  const arrived = async () => {
    await other.roundTrip();
    await other.roundTrip();
  };

  ada.send('action', { input: { move: 1 }, seq: 1 });
  bo.send('action', { input: 'junk' });
  await arrived();
  expect(bo.all('refused')).toEqual([]);
  server().clock.advance(TICK_MS);
  await until(() => ada.state.tick === 1, 'the first tick');
  expect(ada.state.seats[0].ack).toBe(1);
  expect(await bo.next('refused')).toMatchObject({ code: 'invalid_input' });

  cy.send('action', { input: 'junk' });
  await arrived();
  cy.send('nonsense');
  await cy.roundTrip();
  expect(cy.all('refused').map(({ code }) => code)).toEqual(['invalid_input', 'unknown_message']);

  bo.send('action', { input: 'junk' });
  await arrived();
  ada.send('resign');
  await resultAt(ada);
  expect(await bo.next('refused')).toMatchObject({ code: 'invalid_input' });
});
