import type { Duplex } from 'node:stream';
import { ClientState, CloseCode, type ISendOptions } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport';
import { refusal, type Refusal } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Clock } from '../time/clock.ts';
import { TokenBucket } from '../time/rate-limiter.ts';
import type { GuardedSocket } from './guarded-socket.ts';
import type { Peer } from './reservations.ts';

/** Room for the two large messages that come together: a match's content and its full state. */
const LARGE_MESSAGES = 2;
/** So that junk cannot make the server write more than it reads. */
const REFUSALS_PER_SECOND = LIMITS.inputsPerSecond;
const REFUSAL_BURST = LIMITS.inputBurst;

/** Colyseus's client, with bounds on what the server sends and keeps for it. */
export class GuardedClient extends WebSocketClient {
  /** A large message raises the limit on the backlog, so that it always passes. */
  private largestBytes = 0;
  /** Colyseus keeps every message for a client that has not yet answered its greeting. */
  private keptBytes = 0;
  private readonly refusals: TokenBucket;

  constructor(
    sessionId: string,
    socket: GuardedSocket,
    private readonly stream: Duplex,
    private readonly parts: { clock: Clock; metrics: Metrics },
  ) {
    super(sessionId, socket);
    this.refusals = new TokenBucket(parts.clock, REFUSALS_PER_SECOND, REFUSAL_BURST);
    socket.on('garbled', () => {
      this.send('refused', refusal('invalid_message', { problem: 'it cannot be decoded' }));
    });
  }

  override send(type: unknown, payload?: unknown, options?: ISendOptions): void {
    if (type !== 'refused' || this.refusals.take()) super.send(type, payload, options);
  }

  /** Sends encoded messages in one write. */
  sendAll(messages: readonly Uint8Array[]): void {
    this.stream.cork();
    for (const message of messages) this.enqueueRaw(message);
    this.stream.uncork();
  }

  override enqueueRaw(data: Uint8Array, options?: ISendOptions): void {
    if (this.state !== ClientState.JOINED) {
      if (!this.hasRoom(this.keptBytes, data)) return;
      this.keptBytes += data.length;
    }
    super.enqueueRaw(data, options);
  }

  override raw(data: Uint8Array, options?: ISendOptions, done?: (error?: Error) => void): void {
    if (!this.hasRoom(this.ref.bufferedAmount, data)) return;
    this.parts.metrics.packets.sent++;
    // A copy, since Colyseus writes the next patch into the same buffer.
    super.raw(Buffer.from(data), options, done);
  }

  /** Drops a client that has stopped reading. */
  private hasRoom(waitingBytes: number, { length }: Uint8Array): boolean {
    if (length > this.largestBytes) this.largestBytes = length;
    const fits = waitingBytes <= LIMITS.backlogBytes + LARGE_MESSAGES * this.largestBytes;
    if (!fits) this.ref.terminate();
    return fits;
  }
}

/** Tells a client why it is being let go, and closes its socket in a way that invites no retry. */
export function dismiss(client: Peer, reason: Refusal): void {
  client.send('closed', reason);
  client.leave(CloseCode.CONSENTED, reason.code);
}
