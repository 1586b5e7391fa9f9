import { once } from 'node:events';
import type { Socket } from 'node:net';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import type { TestPlayer } from '#server/testing/test-player';
import { reservedShape, type Reservation } from '#shared/protocol/rooms';
import { WORKLOAD } from './workload.ts';

/** A client's socket that decodes nothing, so that the load leaves the processor to the server. */
export class Wire {
  /** Frames that came within a tick and a half of the one before, and not hard on its heels. */
  punctual = 0;

  private constructor(
    readonly socket: WebSocket,
    private readonly stream: Socket,
  ) {
    let last = 0;
    socket.on('message', () => {
      const now = performance.now();
      if (Math.abs(now - last - WORKLOAD.tickMs) <= WORKLOAD.tickMs / 2) this.punctual++;
      last = now;
    });
  }

  /** @param seat for a Colyseus server, whose greeting is then answered */
  static async open(url: string, seat?: Omit<Reservation, 'name'>): Promise<Wire> {
    const path = seat ? `/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}` : '/';
    const socket = new WebSocket(`ws://${seat?.publicAddress ?? new URL(url).host}${path}`);
    const stream = new Promise<Socket>((resolve) => {
      socket.once('upgrade', (response) => {
        resolve(response.socket);
      });
    });
    await once(socket, seat ? 'message' : 'open');
    socket.on('error', socket.terminate.bind(socket));
    if (seat) socket.send(Buffer.of(Protocol.JOIN_ROOM));
    return new Wire(socket, await stream);
  }

  /** Makes a call that gives a reservation, and takes it. */
  static async enter(player: TestPlayer, path: string, body?: object): Promise<Wire> {
    const answer = await player.post(path, body);
    if (answer.status !== 200) throw new Error(`${path} said ${JSON.stringify(answer.body)}`);
    return Wire.open(player.url, reservedShape.parse(answer.body).reservation);
  }

  send(type: string, payload: unknown): void {
    this.socket.send(getMessageBytes.raw(Protocol.ROOM_DATA, type, payload));
  }

  /** With WebSocket's headers, and without those of TCP and IP. */
  get bytesRead(): number {
    return this.stream.bytesRead;
  }
}
