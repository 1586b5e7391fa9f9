import type { Client, Room } from '@colyseus/core';
import type { output, ZodType } from 'zod';
import type { Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import { describeProblem } from '../http/describe-problem.ts';
import type { Logger } from '../telemetry/logger.ts';
import type { Clock } from '../time/clock.ts';
import { TokenBucket } from '../time/token-bucket.ts';
import { interceptFrames } from './room-internals.ts';

/** Refusals are rationed too, so that junk cannot make the server write more than it reads. */
const REFUSALS_PER_SECOND = 10;
const REFUSAL_BURST = 40;
const MAX_TYPE_CHARACTERS_ECHOED = 40;

/** Hands each message of a room to its handler once its shape is checked, and refuses the rest. */
export class MessageRouter {
  private readonly handlers = new Map<string, (client: Client, payload: unknown) => unknown>();
  private readonly refusalRations = new WeakMap<Client, TokenBucket>();

  constructor(
    room: Room,
    private readonly parts: { clock: Clock; logger: Logger },
  ) {
    room.onMessage('*', (client: Client, type: string | number, payload: unknown) => {
      this.dispatch(client, String(type), payload);
    });
    interceptFrames(room, (client, read) => {
      try {
        read();
      } catch {
        this.refuse(client, refusal('invalid_message', { problem: 'it cannot be decoded' }));
      }
    });
  }

  /** The handler refuses by throwing `Refused`, or by rejecting with it. */
  on<Shape extends ZodType>(
    type: string,
    shape: Shape,
    handle: (client: Client, payload: output<Shape>) => unknown,
  ): void {
    this.handlers.set(type, (client, untrusted) => {
      const parsed = shape.safeParse(untrusted);
      if (parsed.success) return handle(client, parsed.data);
      throw new Refused('invalid_message', {
        problem: `${type}: ${describeProblem(parsed.error)}`,
      });
    });
  }

  refuse(client: Client, reason: Refusal): void {
    const ration =
      this.refusalRations.get(client) ??
      new TokenBucket(this.parts.clock, REFUSALS_PER_SECOND, REFUSAL_BURST);
    this.refusalRations.set(client, ration);
    if (ration.take()) client.send('refused', reason);
  }

  private dispatch(client: Client, type: string, payload: unknown): void {
    try {
      const handle = this.handlers.get(type);
      if (!handle) {
        throw new Refused('unknown_message', { type: type.slice(0, MAX_TYPE_CHARACTERS_ECHOED) });
      }
      const handled = handle(client, payload);
      if (handled instanceof Promise) {
        handled.catch((error: unknown) => {
          this.fail(client, error);
        });
      }
    } catch (error) {
      this.fail(client, error);
    }
  }

  private fail(client: Client, error: unknown): void {
    if (!(error instanceof Refused)) this.parts.logger.error({ err: error }, 'A message failed');
    this.refuse(client, error instanceof Refused ? error.refusal : refusal('internal_error'));
  }
}
