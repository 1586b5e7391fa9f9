import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { at } from '#shared/kit/at';
import { startWorker } from '#server/platform/jobs/start-worker';
import type { BotMatch, SliceEnd } from './bot-worker.ts';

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

  /** @returns no outcome when it is no longer wanted, or the worker has failed */
  async play(match: BotMatch, group: number, isWanted: () => boolean): Promise<SliceEnd> {
    let end: SliceEnd = {};
    while (end.outcome === undefined && !end.error && isWanted() && !this.stopping.signal.aborted)
      end = await at(this.groups, group)(() => this.turns(() => this.playSlice(match)));
    this.worker?.postMessage({ forget: match.seed });
    return end;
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
