import { at } from '#shared/kit/at';
import { Playback } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import type { Rules } from '#shared/kit/rules';
import type { TickedEvent } from '../play/match-feed.ts';
import type { ReplayIndex } from './replay-index.ts';

/** A verified record, wound to any tick. */
export class Reel {
  /** The view one tick before `current`; at tick 0, the same. */
  previous: object;
  private readonly playback: Playback;

  constructor(
    rules: Rules,
    private readonly record: MatchRecord,
    private readonly stops: ReplayIndex['stops'],
  ) {
    this.playback = new Playback(rules, record);
    this.previous = this.current;
    this.jumpTo(0);
  }

  get tick(): number {
    return this.playback.match.tick;
  }

  get current(): object {
    return this.playback.match.view();
  }

  /** Plays on to a later tick. Returns what happened on the way. */
  playTo(tick: number): TickedEvent[] {
    const { playback } = this;
    const events: TickedEvent[] = [];
    const step = (): void => {
      playback.step();
      events.push(...playback.match.takeEvents().map((event) => ({ ...event, tick: this.tick })));
    };
    while (this.tick < tick) {
      if (this.tick === tick - 1) this.previous = this.current;
      step();
    }
    // A resignation comes after the last tick, and belongs to the last picture.
    if (tick === this.record.ticks && !playback.done) step();
    return events;
  }

  jumpTo(tick: number): void {
    const stop = this.stops.findLast((one) => one.tick < tick) ?? at(this.stops, 0);
    this.playback.restore({ ...stop, commands: this.record.commands.slice(0, stop.commands) });
    this.previous = this.current;
    this.playTo(tick);
  }
}
