import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { WebSocket, WebSocketServer } from 'ws';
import { until } from '#server/testing/until';
import { FrameWriter } from './frame-writer.ts';

async function connected() {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const heard = [];
  client.on('message', (message) => heard.push(message));
  const [socket, { socket: stream }] = await once(server, 'connection');
  const traffic = { packetsOut: 0 };
  const writer = new FrameWriter(traffic);
  writer.serve(socket, stream);
  return { server, client, heard, socket, stream, traffic, writer };
}

test('messages that are held together leave in order, and before a goodbye', async () => {
  const { server, client, heard, socket, writer } = await connected();
  const say = (text) => socket.send(Buffer.from(text), {});
  writer.together(() => ['a', 'b', 'c'].forEach(say));
  await until(() => heard.length === 3, 'the first three');
  writer.together(() => {
    say('d');
    socket.close(4000);
    say('e');
  });
  expect(await once(client, 'close')).toContain(4000);
  expect(heard.join('')).toBe('abcd');
  server.close();
  await once(server, 'close');
});

test('messages of every size arrive whole and in order, past a full socket and a reused buffer', async () => {
  const { server, heard, socket, stream, traffic } = await connected();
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
