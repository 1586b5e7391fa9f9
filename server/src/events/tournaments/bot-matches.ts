import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { at } from '#shared/kit/at';
import { LIMITS } from '#shared/protocol/limits';
import { startWorker } from '#server/platform/jobs/start-worker';
import { isoOf } from '#server/platform/time/clock';
import { RateLimiter } from '#server/platform/time/rate-limiter';
import type { BotEnding, BotMatch, SliceEnd } from './bot-worker.ts';
import type { Parts } from './parts.ts';
import { planOf, type TournamentRow } from './tournament-entities.ts';
import type { Entrant } from './tournament.ts';

/** Bots play this long at most, then rest as long: half a core, and 20 matches a second, at most. */
const SLICE_MS = 50;
export const NETWORK_GROUPS = 256;

/** Plays all of a process's matches among bots in one worker thread, a slice at a time. */
export class BotMatches {
  private readonly turns = pLimit(1);
  /** Each has one place in `turns`, so a network gains nothing by hosting more tournaments. */
  private readonly groups = Array.from({ length: NETWORK_GROUPS }, () => pLimit(1));
  private readonly stopping = new AbortController();
  private worker: Worker | undefined;
  private readonly replays: RateLimiter;

  constructor(private readonly parts: Pick<Parts, 'clock' | 'results'>) {
    this.replays = RateLimiter.daily(parts.clock, LIMITS.botReplaysPerDay);
  }

  /** @returns no ending when it is no longer wanted, or the worker has failed */
  async play(match: BotMatch, group: number, isWanted: () => boolean): Promise<SliceEnd> {
    let end: SliceEnd = {};
    while (end.ending === undefined && !end.error && isWanted() && !this.stopping.signal.aborted)
      end = await at(this.groups, group)(() => this.turns(() => this.playSlice(match)));
    this.worker?.postMessage({ forget: match.seed });
    return end;
  }

  /** Stores a match like any other, so that it has a replay, as long as its network's allowance lasts. */
  async store(
    row: TournamentRow,
    id: string,
    seats: Entrant[],
    { outcome, lastedMs, ...played }: BotEnding,
  ): Promise<void> {
    if (!this.replays.take(String(row.networkGroup))) return;
    const [plan, now] = [planOf(row), this.parts.clock.now()];
    await this.parts.results.store({
      ...{
        id,
        game: row.game,
        source: 'room',
        rated: false,
        private: plan.private,
        classes: plan.classes,
      },
      ...{ startedAt: isoOf(now - lastedMs), endedAt: isoOf(now), ...played, state: undefined },
      seats: seats.map(({ username, bot }, seat) => ({
        ...at(outcome, seat),
        playerId: null,
        username,
        bot,
      })),
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.worker?.terminate();
  }

  private async playSlice(match: BotMatch): Promise<SliceEnd> {
    const { signal } = this.stopping;
    try {
      await setTimeout(SLICE_MS, undefined, { signal });
      this.worker ??= startWorker(new URL('bot-worker', import.meta.url));
      this.worker.postMessage({ match, ms: SLICE_MS });
      return at<SliceEnd>(await once(this.worker, 'message', { signal }), 0);
    } catch (error) {
      this.worker = undefined;
      return signal.aborted ? {} : { error };
    }
  }
}
