import { refusal, Refused } from '#shared/protocol/errors';
import type { TournamentView } from '#shared/protocol/tournaments';
import { isOutage } from '#server/platform/database/failures';
import { retryWhileMoving } from '#server/play/rooms/retry-while-moving';
import { answerIn, type Reply } from '#server/platform/sockets/reply';
import { Directors, type DirectorsParts } from './directors.ts';
import { carryOut, type Order } from './orders.ts';
import { relay, serveOrders } from './relay.ts';

/** Gets each order to its tournament's director, in whichever process that is. */
export class Switchboard {
  private readonly directors: Directors;

  constructor(private readonly parts: DirectorsParts) {
    this.directors = new Directors(parts);
  }

  async start(): Promise<void> {
    await serveOrders(this.obey.bind(this));
    await this.directors.start();
  }

  stop(): Promise<void> {
    return this.directors.stop();
  }

  /** Waits for a new director when the last is gone. */
  async send(idOrCode: string, order: Order): Promise<TournamentView> {
    const view = await retryWhileMoving(() => this.attempt(idOrCode, order));
    if (!view) throw new Refused('room_unavailable');
    return view;
  }

  /** A director has the view at hand. When none answers, it is built from what is stored. */
  async view(idOrCode: string): Promise<TournamentView> {
    const { store } = this.parts;
    const view = await this.attempt(idOrCode, { kind: 'view' }).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
    });
    return view ?? store.viewOf(await store.load((await store.find(idOrCode)).id));
  }

  /** @returns undefined when the order was sent on, and no answer came */
  private async attempt(idOrCode: string, order: Order): Promise<TournamentView | undefined> {
    const { store, membership, backplane } = this.parts;
    const row = await store.find(idOrCode);
    const director = await this.directors.of(row);
    if (director) return carryOut(order, director, this.parts);
    if (membership.draining) throw new Refused('server_stopping');
    if (row.owner === null || row.owner === membership.id) throw new Refused('room_unavailable');
    if (backplane.status() === 'down') throw new Refused('redis_unavailable');
    const reply = await relay(row.owner, row.id, order);
    return reply && answerIn(reply);
  }

  /** An order from another process is never sent further, and makes nobody an owner. */
  private async obey(tournamentId: string, order: Order): Promise<Reply<TournamentView>> {
    const { store, membership, logger } = this.parts;
    try {
      const row = await store.find(tournamentId);
      const director = row.owner === membership.id && (await this.directors.of(row));
      if (!director) throw new Refused('room_unavailable');
      return { answer: await carryOut(order, director, this.parts) };
    } catch (error) {
      if (error instanceof Refused) return { refusal: error.refusal };
      if (isOutage(error)) return { refusal: refusal('database_unavailable') };
      logger.error({ err: error, tournamentId }, 'An order from another process failed');
      return { refusal: refusal('internal_error') };
    }
  }
}
