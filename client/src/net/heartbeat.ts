const PING_INTERVAL_MS = 2000;
export const SILENCE_MS = 20_000;

/** Measures a socket's round trip, and notices when it has died without closing. */
export class Heartbeat {
  roundTripMs: number | undefined;
  readonly #timer: ReturnType<typeof setInterval>;
  /** Runs from a ping to its answer, so a hidden tab that seldom pings is not taken for silence. */
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(ping: (answered: (roundTripMs: number) => void) => void, onSilence: () => void) {
    const beat = (): void => {
      if (this.#silence !== undefined) return;
      this.#silence = setTimeout(onSilence, SILENCE_MS);
      ping((roundTripMs) => {
        this.roundTripMs = roundTripMs;
        clearTimeout(this.#silence);
        this.#silence = undefined;
      });
    };
    this.#timer = setInterval(beat, PING_INTERVAL_MS);
    beat();
  }

  stop(): void {
    clearInterval(this.#timer);
    clearTimeout(this.#silence);
  }
}
