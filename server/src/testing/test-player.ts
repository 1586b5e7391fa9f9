import { Client } from '@colyseus/sdk';
import { signInShape } from '#shared/protocol/players';
import { reservedRoomShape, reservedShape, type Reservation } from '#shared/protocol/rooms';
import { TestSocket } from './test-socket.ts';

export interface Answer {
  status: number;
  body: unknown;
}

export async function call(
  url: string,
  method: string,
  path: string,
  { body, token }: { body?: unknown; token?: string } = {},
): Promise<Answer> {
  const response = await fetch(url + path, {
    method,
    headers: {
      'Content-Type': 'application/json',
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

function accepted({ status, body }: Answer): unknown {
  if (status >= 400) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** An outside program: HTTP and the stock SDK, nothing else. */
export class TestPlayer {
  constructor(
    readonly url: string,
    readonly username: string,
    readonly token: string,
  ) {}

  static async signIn(url: string, username: string): Promise<TestPlayer> {
    const answer = await call(url, 'POST', '/api/auth/guest', { body: { username } });
    const { token, player } = signInShape.parse(accepted(answer));
    return new TestPlayer(url, player.username, token);
  }

  call(method: string, path: string, body?: unknown): Promise<Answer> {
    return call(this.url, method, path, { body, token: this.token });
  }

  post(path: string, body: unknown = {}): Promise<Answer> {
    return this.call('POST', path, body);
  }

  async consume(reservation: Reservation): Promise<TestSocket> {
    return TestSocket.over(await new Client(this.url).consumeSeatReservation(reservation));
  }

  /** Makes a call that gives a reservation, and takes it. */
  async enter(path: string, body?: unknown): Promise<TestSocket> {
    return this.consume(reservedShape.parse(accepted(await this.post(path, body))).reservation);
  }

  async host(request: object): Promise<{ code: string; socket: TestSocket }> {
    const answer = accepted(await this.post('/api/rooms', request));
    const { code, reservation } = reservedRoomShape.parse(answer);
    return { code, socket: await this.consume(reservation) };
  }

  join(code: string, body?: object): Promise<TestSocket> {
    return this.enter(`/api/rooms/${encodeURIComponent(code)}/join`, body);
  }

  /** Waits for the queue's `seat`, takes it and confirms. */
  async takeSeat(queue: TestSocket): Promise<TestSocket> {
    const { reservation } = reservedShape.parse({ reservation: await queue.next('seat') });
    const socket = await this.consume(reservation);
    queue.send('confirm');
    return socket;
  }
}
