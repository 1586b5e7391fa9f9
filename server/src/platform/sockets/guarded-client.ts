import { ClientState, CloseCode, type ISendOptions } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport';
import { refusal, type Refusal } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Clock } from '../time/clock.ts';
import { TokenBucket } from '../time/rate-limiter.ts';
import type { GuardedSocket } from './guarded-socket.ts';
import type { Outbox } from './outbox.ts';
import type { Peer } from './reservations.ts';

/** So that junk cannot make the server write more than it reads. */
const REFUSALS_PER_SECOND = LIMITS.inputsPerSecond;
const REFUSAL_BURST = LIMITS.inputBurst;

/** Colyseus's client, with bounds on what the server sends and keeps for it. */
export class GuardedClient extends WebSocketClient {
  /** Colyseus keeps every message for a client that has not yet answered its greeting. */
  private keptBytes = 0;
  private readonly refusals: TokenBucket;

  constructor(
    sessionId: string,
    socket: GuardedSocket,
    private readonly outbox: Outbox,
    clock: Clock,
  ) {
    super(sessionId, socket);
    this.refusals = new TokenBucket(clock, REFUSALS_PER_SECOND, REFUSAL_BURST);
    socket.on('garbled', () => {
      this.send('refused', refusal('invalid_message', { problem: 'it cannot be decoded' }));
    });
  }

  override send(type: unknown, payload?: unknown, options?: ISendOptions): void {
    if (type !== 'refused' || this.refusals.take()) super.send(type, payload, options);
  }

  override enqueueRaw(data: Uint8Array, options?: ISendOptions): void {
    if (this.state !== ClientState.JOINED) {
      if (!this.outbox.hasRoom(this.keptBytes, data)) return;
      this.keptBytes += data.length;
    }
    super.enqueueRaw(data, options);
  }

  override raw(data: Uint8Array, _options?: ISendOptions, done?: () => void): void {
    this.outbox.write(data, done);
  }
}

/** Tells a client why it is being let go, and closes its socket in a way that invites no retry. */
export function dismiss(client: Peer, reason: Refusal): void {
  client.send('closed', reason);
  client.leave(CloseCode.CONSENTED, reason.code);
}
