import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Refused } from '#shared/protocol/errors';
import { maySee } from '#server/people/social/reach';
import type { Viewers } from '#server/people/social/viewers';
import { isOutage } from '#server/platform/database/failures';
import type { GuardedClient } from '#server/platform/sockets/guarded-client';
import { identityOf } from '#server/platform/sockets/reservations';
import { planOf } from '../tournaments/tournament-entities.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import { Broadcaster } from './broadcaster.ts';

/** Changes that come this close together go out as one. */
const MIN_GAP_MS = 250;
/** A large tournament with many followers is sent less often: about 5 MB a second in all. */
const ROWS_PER_MS = 20;

interface Audience {
  broadcaster: Broadcaster;
  size: number;
  /** `stale`: there is news that the push under way, or the pause after it, holds back. */
  state: 'idle' | 'busy' | 'stale';
}

export interface FollowerParts {
  logger: Logger;
  tournaments: Tournaments;
  viewers: Viewers;
}

/** Pushes each tournament to the lobby sockets that follow it, one tournament to a socket. */
export class Followers {
  private readonly audiences = new Map<string, Audience>();
  private readonly followed = new WeakMap<GuardedClient, { code?: string }>();

  constructor(private readonly parts: FollowerParts) {}

  async follow(client: GuardedClient, idOrCode: string): Promise<void> {
    this.unfollow(client);
    const wish: { code?: string } = {};
    this.followed.set(client, wish);
    const { id, username } = identityOf(client);
    const { code } = await this.parts.tournaments.findFor(idOrCode, { id, username });
    if (this.followed.get(client) !== wish) return;
    wish.code = code;
    const audience = this.audiences.get(code) ?? {
      broadcaster: new Broadcaster(),
      size: 0,
      state: 'idle',
    };
    this.audiences.set(code, audience);
    audience.broadcaster.add(client);
    audience.size++;
    this.tell(code);
  }

  unfollow(client: GuardedClient): void {
    const { code = '' } = this.followed.get(client) ?? {};
    this.followed.delete(client);
    const audience = this.audiences.get(code);
    audience?.broadcaster.remove(client);
    if (audience && --audience.size === 0 && audience.state === 'idle') this.audiences.delete(code);
  }

  /** The tournament has changed. */
  tell(code: string): void {
    const audience = this.audiences.get(code);
    if (!audience) return;
    if (audience.state !== 'idle') {
      audience.state = 'stale';
      return;
    }
    audience.state = 'busy';
    const pauseFor = async (rows: number): Promise<void> => {
      await setTimeout(Math.max(MIN_GAP_MS, (rows * audience.size) / ROWS_PER_MS), undefined, {
        ref: false,
      });
      const wasStale = audience.state === 'stale';
      audience.state = 'idle';
      if (audience.size === 0) this.audiences.delete(code);
      else if (wasStale) this.tell(code);
    };
    void this.push(code, audience).then(pauseFor, (error: unknown) => {
      if (isOutage(error)) audience.state = 'stale';
      else if (!(error instanceof Refused))
        this.parts.logger.error({ err: error, code }, 'A tournament could not be shown');
      return pauseFor(0);
    });
  }

  /** @returns how many rows each follower was sent */
  private async push(code: string, { broadcaster }: Audience): Promise<number> {
    const { tournaments, viewers } = this.parts;
    const row = await tournaments.find(code);
    const view = await tournaments.runner.view(row);
    const { classes } = planOf(row);
    const entered = new Set(view.entrants.map(({ username }) => username));
    broadcaster.broadcast(
      'tournament',
      view,
      (client) => maySee(viewers.of(client), classes) || entered.has(identityOf(client).username),
    );
    return view.matches.length + view.entrants.length;
  }
}
