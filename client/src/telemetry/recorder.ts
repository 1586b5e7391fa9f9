import type { ClientError, TelemetryReport } from '#shared/protocol/telemetry';
import { MAX_ERRORS, MAX_FPS } from '#shared/protocol/telemetry-limits';
import { describeError } from './describe-error.ts';

const SECOND_MS = 1000;
/** Less drawing than this says little about a frame rate. */
const MIN_SAMPLE_MS = 2000;

/** Gathers frames and errors between two reports. */
export class Recorder {
  #frames = 0;
  #drawnMs = 0;
  #lastFrameMs: number | undefined;
  readonly #errors = new Map<string, ClientError>();

  frame(nowMs: number): void {
    if (this.#lastFrameMs !== undefined) {
      this.#frames++;
      this.#drawnMs += nowMs - this.#lastFrameMs;
    }
    this.#lastFrameMs = nowMs;
  }

  /** The time until the next frame does not count, as while the tab is hidden. */
  pause(): void {
    this.#lastFrameMs = undefined;
  }

  error(thrown: unknown): void {
    const error = describeError(thrown);
    if (this.#errors.size < MAX_ERRORS) this.#errors.set(JSON.stringify(error), error);
  }

  /** Gives what there is to tell, if anything, and starts afresh. */
  take(screen: string): TelemetryReport | undefined {
    const fps =
      this.#drawnMs < MIN_SAMPLE_MS
        ? undefined
        : Math.min(MAX_FPS, Math.round((this.#frames * SECOND_MS) / this.#drawnMs));
    const errors = [...this.#errors.values()];
    this.#frames = this.#drawnMs = 0;
    this.#errors.clear();
    return fps === undefined && errors.length === 0 ? undefined : { screen, fps, errors };
  }
}
