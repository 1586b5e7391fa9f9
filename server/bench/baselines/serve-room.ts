import { Server, type Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { TickCount } from './tick-count.ts';

export async function serveRoom(SnakeRoom: new () => Room, count: TickCount): Promise<void> {
  const server = new Server({
    transport: new WebSocketTransport(),
    greet: false,
    express(app): void {
      app.get('/ticks', (_request, response) => void response.json(count));
    },
  });
  server.define('snake', SnakeRoom);
  await server.listen(Number(process.env.PORT), '127.0.0.1');
  console.log('It is running.');
}
