import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { WebSocket, WebSocketServer } from 'ws';
import { until } from '../testing/until.ts';
import { FrameWriter } from './frame-writer.ts';

test('messages of every size arrive whole and in order, past a full socket and a reused buffer', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const heard = [];
  client.on('message', (message) => heard.push(message));
  const [socket, { socket: stream }] = await once(server, 'connection');
  const traffic = { packetsOut: 0 };
  new FrameWriter(traffic).serve(socket, stream);

  const sent = [0, 1, 125, 126, 65_535, 65_536, 16_000_000, 3].map((size) => randomBytes(size));
  for (const message of sent) {
    const reused = Buffer.from(message);
    socket.send(reused, {});
    reused.fill(0);
  }
  expect(stream.writableLength).toBeGreaterThan(0);
  await until(() => heard.length === sent.length, 'every message');
  expect(heard.map((message, index) => message.equals(sent[index]))).not.toContain(false);

  socket.terminate();
  socket.send(sent[1], {});
  expect(traffic.packetsOut).toBe(sent.length);
  server.close();
  await once(server, 'close');
});
