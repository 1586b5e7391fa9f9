const PING_INTERVAL_MS = 2000;
/** Prediction leans on the round trip, and must follow a change within a second or two. */
export const PLAY_PING_INTERVAL_MS = 250;
export const PING_TIMEOUT_MS = 20_000;
/** In play. With the wait for the next ping, a stall shows within a second. */
const STALL_MS = 700;

/** Measures a socket's round trip, and notices when it has died without closing. */
export class Heartbeat {
  roundTripMs: number | undefined;
  readonly #beat: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;
  #playing = false;
  /** Runs from a ping to its answer, so a hidden tab that seldom pings is not taken for silence. */
  #silence: ReturnType<typeof setTimeout> | undefined;

  #stall: ReturnType<typeof setTimeout> | undefined;

  constructor(
    ping: (answered: (roundTripMs: number) => void) => void,
    onSilence: () => void,
    onStall?: (isStalled: boolean) => void,
  ) {
    this.#beat = (): void => {
      if (this.#silence !== undefined) return;
      this.#silence = setTimeout(onSilence, PING_TIMEOUT_MS);
      let isStalled = false;
      if (this.#playing) this.#stall = setTimeout(() => onStall?.((isStalled = true)), STALL_MS);
      ping((roundTripMs) => {
        clearTimeout(this.#stall);
        if (isStalled) onStall?.(false);
        this.roundTripMs = roundTripMs;
        clearTimeout(this.#silence);
        this.#silence = undefined;
      });
    };
    this.#timer = setInterval(this.#beat, PING_INTERVAL_MS);
    this.#beat();
  }

  pace(playing: boolean): void {
    if (playing === this.#playing || this.#timer === undefined) return;
    this.#playing = playing;
    clearInterval(this.#timer);
    this.#timer = setInterval(this.#beat, playing ? PLAY_PING_INTERVAL_MS : PING_INTERVAL_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    clearTimeout(this.#stall);
    clearTimeout(this.#silence);
  }
}
