import { expect, jest, test } from '@jest/globals';
import { seatTwo } from '#server/testing/scenes';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';

test('a socket is pinged every 5 s, and dropped once it has been silent for 20 s', async () => {
  const intervals = jest.spyOn(globalThis, 'setInterval');
  const server = await startTestServer();
  const heartbeats = intervals.mock.calls.filter(([, ms]) => ms === 5000);
  intervals.mockRestore();
  try {
    const { adaSocket, boSocket } = await seatTwo(server);
    adaSocket.room.connection.transport.ws.pause();
    const fiveSeconds = async () => {
      for (const [beat] of heartbeats) beat();
      await boSocket.roundTrip();
      await boSocket.roundTrip();
    };
    for (let beat = 0; beat < 3; beat++) await fiveSeconds();
    expect(boSocket.state.seats[0].connected).toBe(true);
    await fiveSeconds();
    await until(() => !boSocket.state.seats[0].connected, 'the silent socket to be dropped');
    expect(boSocket.closeCode).toBeUndefined();
    adaSocket.room.connection.transport.ws.terminate();
  } finally {
    await server.stop();
  }
});
