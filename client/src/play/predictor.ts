import type { Between, Correction } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { checksum } from '#shared/kit/checksum';
import type { Views } from '#shared/kit/rules';

const SMOOTHING_FRAMES = 3;
/** Bounds the list while no frame comes to wear it down. */
const MAX_CORRECTIONS = 16;
/** With no word from the server for this many ticks, the prediction stands still. */
const MAX_TICKS_AHEAD = 20;

interface StampedInput {
  seq: number;
  /** The tick that it should count at. */
  tick: number;
  input: unknown;
}

/** The server's word: a seat's views at a tick, and the last of its inputs that they include. */
export interface Authority<View> {
  tick: number;
  views: Views<View>;
  ack: number;
}

/** Runs a seat's views ahead of the server, over the inputs that it has not yet acknowledged. */
export class Predictor<View> {
  private pending: StampedInput[] = [];
  /** The views from the authority's tick on, as far as they have been needed. */
  private foreseen: Views<View>[];
  private corrections: Correction<View>[] = [];
  private lastPosition: number | undefined;
  private drawn = false;

  /** @param step moves views one tick ahead, in place */
  constructor(
    private authority: Authority<View>,
    private readonly step: (views: Views<View>, inputs: unknown[]) => void,
  ) {
    this.foreseen = [authority.views];
  }

  /**
   * An input with the number of the last one takes its place, and keeps its tick.
   *
   * @param latest earlier inputs are pulled back to this tick. The clock that stamped them further
   *   ahead has been set back since, and each new input would inherit its error.
   * @returns the tick that the input counts at, which is never before an earlier input's
   */
  add({ seq, input, tick: wanted }: StampedInput, latest = Infinity): number {
    for (const earlier of this.pending) earlier.tick = Math.min(earlier.tick, latest);
    const last = this.pending.at(-1);
    const replaces = last?.seq === seq;
    const tick = replaces ? last.tick : Math.max(wanted, last?.tick ?? 0);
    this.revise('input', () => {
      if (replaces) this.pending.pop();
      this.pending.push({ seq, input, tick });
    });
    return tick;
  }

  /** Whether the server has applied an input before the tick that it was stamped with. */
  wasClamped({ ack, tick }: Authority<View>): boolean {
    return this.pending.some((sent) => sent.seq === ack && sent.tick > tick);
  }

  reconcile(authority: Authority<View>): void {
    // A frame that the server has overtaken, as in a hidden tab, is too old to be eased from.
    if (authority.tick > (this.lastPosition ?? Infinity)) {
      this.lastPosition = undefined;
      this.corrections = [];
    }
    this.revise('server', () => {
      this.authority = authority;
      this.pending = this.pending.filter(
        ({ seq, tick }) => seq > authority.ack && tick > authority.tick - MAX_TICKS_AHEAD,
      );
    });
  }

  /** Call once a frame. */
  frameAt(position: number): Between<View> & { corrections: Correction<View>[] } {
    this.lastPosition = position;
    const moment = this.momentAt(position);
    if (!this.drawn) {
      const before = this.momentAt(this.authority.tick);
      this.corrections.push({ cause: 'lead', before, after: moment, weight: 1 });
    }
    this.drawn = true;
    const eased = 1 / SMOOTHING_FRAMES;
    this.corrections = this.corrections
      .map((correction) => ({ ...correction, weight: correction.weight - eased }))
      .filter(({ weight }) => weight > eased / 2);
    return { ...moment, corrections: this.corrections };
  }

  momentAt(position: number): Between<View> {
    const ahead = Math.max(0, Math.min(position - this.authority.tick, MAX_TICKS_AHEAD));
    const whole = Math.floor(ahead);
    return {
      previous: this.viewAhead(whole),
      current: this.viewAhead(whole + 1),
      alpha: ahead - whole,
    };
  }

  private revise(cause: Correction['cause'], change: () => void): void {
    const position = this.lastPosition;
    const before = position === undefined ? undefined : this.momentAt(position);
    change();
    this.foreseen = [this.authority.views];
    if (position === undefined || !before) return;
    const after = this.momentAt(position);
    if (checksum(before) === checksum(after)) return;
    const correction = { cause, before, after, weight: 1 };
    this.corrections = [...this.corrections, correction].slice(-MAX_CORRECTIONS);
  }

  private viewAhead(ticks: number): View {
    const { foreseen, authority } = this;
    while (foreseen.length <= ticks) {
      const tick = authority.tick + foreseen.length;
      // An input that missed its tick counts at the next one that the server plays.
      const due = this.pending.filter((sent) => Math.max(sent.tick, authority.tick + 1) === tick);
      const next = structuredClone(at(foreseen, foreseen.length - 1));
      this.step(
        next,
        due.map(({ input }) => input),
      );
      foreseen.push(next);
    }
    return at(foreseen, ticks).public;
  }
}
