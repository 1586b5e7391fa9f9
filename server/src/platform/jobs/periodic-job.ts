import { describeFailure, isOutage } from '../database/failures.ts';
import type { Logger } from 'pino';
import { Timer, type Clock } from '../time/clock.ts';

/** A job that is done again and again, never two at a time. A failure is left to the next round. */
export class PeriodicJob {
  private readonly timer: Timer;
  private running: Promise<void> | undefined;
  private stopped = false;

  constructor(
    private readonly parts: { clock: Clock; logger: Logger },
    private readonly everyMs: number,
    private readonly job: () => Promise<void>,
  ) {
    this.timer = new Timer(parts.clock);
  }

  /** Resolves once the first round is done. */
  start(): Promise<void> {
    this.timer.set(this.everyMs, () => void this.start());
    return this.run();
  }

  /** Does a round now, or joins the one that is under way. */
  run(): Promise<void> {
    if (this.stopped) return Promise.resolve();
    return (this.running ??= this.job()
      .catch((error: unknown) => {
        const { logger } = this.parts;
        // An outage is reported once, where it is noticed, and not by every job each second.
        if (isOutage(error)) logger.debug(`A periodic job has to wait: ${describeFailure(error)}`);
        else logger.error({ err: error }, 'A periodic job failed');
      })
      .finally(() => {
        this.running = undefined;
      }));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.timer.clear();
    await this.running;
  }
}
