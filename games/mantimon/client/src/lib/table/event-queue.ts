import type { MantimonEvent, MessageKey } from '../../../../rules/events.ts';

/** How long an event has the table to itself, in milliseconds. The others take no time. */
const LENGTHS: Partial<Record<MessageKey, number>> = {
  goesFirst: 1300,
  turnBegan: 650,
  flipped: 1100,
  attacked: 600,
  usedAbility: 700,
  playedTrainer: 900,
  damaged: 650,
  healed: 500,
  statusApplied: 500,
  evolved: 500,
  knockedOut: 800,
};
/** With more than this waiting, all of it goes by faster, so that the animation keeps up with play. */
const MAX_BACKLOG_MS = 3000;

const lengthOf = ({ type }: MantimonEvent): number => LENGTHS[type] ?? 0;

/** A move's events arrive all at once. This shows them one after another. */
export class EventQueue {
  /** The first is being shown. It is replaced, never changed. */
  queue: readonly MantimonEvent[] = [];
  #shownMs = 0;
  #speed = 1;
  readonly #begin: (event: MantimonEvent) => void;

  constructor(begin: (event: MantimonEvent) => void) {
    this.#begin = begin;
  }

  add(event: MantimonEvent): void {
    this.queue = [...this.queue, event];
    const backlog = this.queue.reduce((sum, waiting) => sum + lengthOf(waiting), 0);
    this.#speed = Math.max(this.#speed, backlog / MAX_BACKLOG_MS);
    if (this.queue.length === 1) this.#begin(event);
    this.advance(0);
  }

  advance(ms: number): void {
    this.#shownMs += ms * this.#speed;
    let [shown] = this.queue;
    while (shown && this.#shownMs >= lengthOf(shown)) {
      this.#shownMs -= lengthOf(shown);
      this.queue = this.queue.slice(1);
      [shown] = this.queue;
      if (shown) this.#begin(shown);
    }
    if (shown) return;
    this.#shownMs = 0;
    this.#speed = 1;
  }
}
