// The least that any server could do: bare sockets, and the same few bytes at each tick.
import { createServer } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { WORKLOAD } from '../workload.ts';
import { advance, startingBody, turned, type Point } from './lanes.ts';
import { TickCount } from './tick-count.ts';

const FRAME = Buffer.alloc(24);
const count = new TickCount();

interface Seat {
  socket: WebSocket;
  heading: number;
  body: Point[];
}

function openRoom(): Seat[] {
  const seats: Seat[] = [];
  const noteTick = count.forRoom();
  setInterval(() => {
    noteTick();
    for (const { body, heading } of seats) {
      const [tail, head] = [body.shift(), body.at(-1)];
      if (!tail || !head) continue;
      tail.x = head.x;
      tail.y = head.y;
      advance(tail, heading);
      body.push(tail);
    }
    for (const { socket } of seats) socket.send(FRAME);
  }, WORKLOAD.tickMs);
  return seats;
}

let filling: Seat[] | undefined;
const server = createServer((_request, response) => response.end(JSON.stringify(count)));
new WebSocketServer({ server }).on('connection', (socket) => {
  if (!filling || filling.length === WORKLOAD.seats) filling = openRoom();
  const seat = { socket, heading: 0, body: startingBody(filling.length) };
  filling.push(seat);
  socket.on('error', socket.terminate.bind(socket)).on('message', (frame: Buffer) => {
    seat.heading = turned(seat.heading, frame.readUint8());
  });
});
server.listen(Number(process.env.PORT), '127.0.0.1', () => {
  console.log('It is running.');
});
