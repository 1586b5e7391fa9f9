import type { Client, Room } from '@colyseus/core';
import type { Logger } from 'pino';
import type { output, ZodType } from 'zod';
import { refusal, Refused } from '#shared/protocol/errors';
import { describeProblem } from '../http/describe-problem.ts';
import type { RateLimiter } from '../time/rate-limiter.ts';
import { identityOf } from './reservations.ts';

const MAX_TYPE_CHARACTERS_ECHOED = 40;

/** Hands each message of a room to its handler once its shape is checked, and refuses the rest. */
export class MessageRouter {
  private readonly handlers = new Map<string, (client: Client, payload: unknown) => void>();

  constructor(room: Room, logger: Logger) {
    room.onMessage('*', (client: Client, type: string | number, payload: unknown) => {
      try {
        const handle = this.handlers.get(String(type));
        if (handle) handle(client, payload);
        else
          throw new Refused('unknown_message', {
            type: String(type).slice(0, MAX_TYPE_CHARACTERS_ECHOED),
          });
      } catch (error) {
        if (!(error instanceof Refused)) logger.error({ err: error }, 'A message failed');
        client.send(
          'refused',
          error instanceof Refused ? error.refusal : refusal('internal_error'),
        );
      }
    });
  }

  /** The handler refuses by throwing `Refused`. The limiter counts each player's messages. */
  on<Shape extends ZodType>(
    type: string,
    shape: Shape,
    handle: (client: Client, payload: output<Shape>) => void,
    limiter?: RateLimiter,
  ): void {
    this.handlers.set(type, (client, untrusted) => {
      const parsed = shape.safeParse(untrusted);
      if (!parsed.success) {
        throw new Refused('invalid_message', {
          problem: `${type}: ${describeProblem(parsed.error)}`,
        });
      }
      if (limiter?.take(identityOf(client).id) === false) {
        throw new Refused('too_fast', { limit: limiter.perSecond });
      }
      handle(client, parsed.data);
    });
  }
}
