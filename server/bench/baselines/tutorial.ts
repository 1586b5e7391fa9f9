// Colyseus as its tutorials teach: a schema object for each segment, and the default patch timer.
import { Room, type Client } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WORKLOAD } from '../workload.ts';
import { advance, startingBody, turned, type Point } from './lanes.ts';
import { serveRoom } from './serve-room.ts';
import { TickCount } from './tick-count.ts';

const Segment = schema({ x: t.number(), y: t.number() }, 'Segment');
const Snake = schema({ body: t.array(Segment) }, 'Snake');
const Board = schema({ snakes: t.map(Snake) }, 'Board');
const count = new TickCount();

interface Steered {
  heading: number;
  body: Record<number, Point>;
}

function crawl({ body, heading }: Steered): void {
  for (let index = 0; index < WORKLOAD.length; index++) {
    const segment = body[index];
    const ahead = body[index + 1];
    if (!segment) return;
    if (ahead) {
      segment.x = ahead.x;
      segment.y = ahead.y;
    } else advance(segment, heading);
  }
}

class SnakeRoom extends Room {
  override maxClients = WORKLOAD.seats;
  override state = new Board();
  private readonly steered = new Map<Client, Steered>();

  override onCreate(): void {
    const noteTick = count.forRoom();
    this.onMessage('t', (client: Client, quarters: number) => {
      const snake = this.steered.get(client);
      if (snake) snake.heading = turned(snake.heading, quarters);
    });
    this.setTimestep(() => {
      noteTick();
      for (const snake of this.steered.values()) crawl(snake);
    }, WORKLOAD.tickMs);
  }

  override onJoin(client: Client): void {
    const snake = new Snake();
    for (const point of startingBody(this.steered.size)) snake.body.push(new Segment(point));
    this.state.snakes.set(client.sessionId, snake);
    this.steered.set(client, { heading: 0, body: snake.body });
  }
}

await serveRoom(SnakeRoom, count);
