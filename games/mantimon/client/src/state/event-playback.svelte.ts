import type { MantimonEvent } from '../../../rules/events.ts';
import type { CardInstance } from '../../../rules/state.ts';
import { SOUNDS } from '../lib/sounds.ts';
import { EventQueue } from '../lib/table/event-queue.ts';
import type { TableProps } from './unified-game-state.ts';

const STEP_MS = 50;
const MAX_LOG_ENTRIES = 300;

export interface LogEntry {
  tick: number;
  event: MantimonEvent;
}

/** The match's events as they are acted out, and the log of them. Make it in a component. */
export class EventPlayback {
  /** The one being acted out, then those that wait. */
  queue = $state.raw<readonly MantimonEvent[]>([]);
  log = $state.raw<readonly LogEntry[]>([]);

  constructor(props: () => TableProps) {
    this.log = (props().earlierEvents ?? []).map((event) => ({ tick: 0, event }));
    const events = new EventQueue(({ type }) => {
      const sound = SOUNDS[type];
      if (sound) props().sound(sound);
    });
    $effect(() =>
      props().onEvent((event) => {
        const { tick } = props().unifiedGameState;
        this.log = [...this.log.slice(-MAX_LOG_ENTRIES), { tick, event }];
        events.add(event);
        this.queue = events.queue;
      }),
    );
    // A replay that is wound back takes its log with it.
    $effect(() => {
      const { tick, mode } = props().unifiedGameState;
      if (mode === 'replay' && this.log.some((entry) => entry.tick > tick))
        this.log = this.log.filter((entry) => entry.tick <= tick);
    });
    $effect(() => {
      let last = performance.now();
      const timer = setInterval(() => {
        const now = performance.now();
        events.advance(now - last);
        last = now;
        this.queue = events.queue;
      }, STEP_MS);
      return () => {
        clearInterval(timer);
      };
    });
  }

  get current(): MantimonEvent | undefined {
    return this.queue[0];
  }

  /** Whether a question now would give away a flip or a knock-out that is still to be seen. */
  get suspense(): boolean {
    return this.queue.some(({ type }) => type === 'flipped' || type === 'knockedOut');
  }

  isFalling({ id }: CardInstance): boolean {
    return this.queue.some(({ type, creature }) => type === 'knockedOut' && creature === id);
  }

  /** A creature's damage, without the blows that have yet to be seen to land. */
  damageOf({ id, damage }: CardInstance): number {
    const toCome = this.queue
      .slice(1)
      .filter(({ type, creature }) => type === 'damaged' && creature === id);
    return Math.max(
      0,
      toCome.reduce((left, { amount = 0 }) => left - amount, damage),
    );
  }
}
