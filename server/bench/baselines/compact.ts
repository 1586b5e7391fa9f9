// The fastest stock Colyseus room that we know: a number for each cell, and a patch straight after each tick.
import { Room, type Client } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WORKLOAD } from '../workload.ts';
import { advance, startingBody, turned, type Point } from './lanes.ts';
import { serveRoom } from './serve-room.ts';
import { TickCount } from './tick-count.ts';

const Snake = schema({ cells: t.array('uint16') }, 'Snake');
const Board = schema({ snakes: t.map(Snake) }, 'Board');
const count = new TickCount();
const cellOf = ({ x, y }: Point): number => y * WORKLOAD.gridSize + x;

class SnakeRoom extends Room {
  override maxClients = WORKLOAD.seats;
  override state = new Board();
  private readonly steered = new Map<
    Client,
    { heading: number; head: Point; snake: InstanceType<typeof Snake> }
  >();

  override onCreate(): void {
    const noteTick = count.forRoom();
    this.onMessage('t', (client: Client, quarters: number) => {
      const own = this.steered.get(client);
      if (own) own.heading = turned(own.heading, quarters);
    });
    this.setTimestep(() => {
      noteTick();
      for (const { heading, head, snake } of this.steered.values()) {
        advance(head, heading);
        snake.cells.shift();
        snake.cells.push(cellOf(head));
      }
      this.broadcastPatch();
    }, WORKLOAD.tickMs);
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    const [snake, body] = [new Snake(), startingBody(this.steered.size)];
    snake.cells.push(...body.map(cellOf));
    this.state.snakes.set(client.sessionId, snake);
    this.steered.set(client, { heading: 0, head: body.at(-1) ?? { x: 0, y: 0 }, snake });
  }
}

await serveRoom(SnakeRoom, count);
