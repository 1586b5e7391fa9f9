import { at } from '#shared/kit/at';
import { mayHear } from '#shared/kit/audience';
import { Playback } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import type { Rules } from '#shared/kit/rules';
import type { TickedEvent } from '../play/match-feed.ts';
import type { ReplayIndex } from './replay-index.ts';
import type { Tape } from './tape.ts';

/** A verified record, wound to any place on its tape. */
export class Reel {
  /** The view one place before `current`; at the first, the same. */
  previous: object;
  place = 0;
  private readonly playback: Playback;

  constructor(
    rules: Rules,
    private readonly record: MatchRecord,
    private readonly stops: ReplayIndex['stops'],
    private readonly tape: Tape,
  ) {
    this.playback = new Playback(rules, record);
    this.previous = this.current;
    this.jumpTo(0);
  }

  private get tick(): number {
    return this.playback.match.tick;
  }

  get current(): object {
    return this.playback.match.view();
  }

  /** Plays on to a later place. Returns what a spectator heard on the way, with places for ticks. */
  playTo(place: number): TickedEvent[] {
    const { playback, tape } = this;
    const tick = tape.tickAt(place);
    this.place = place;
    const events: TickedEvent[] = [];
    const step = (): void => {
      playback.step();
      const heard = playback.match.takeEvents().filter((event) => mayHear(event, undefined));
      events.push(...heard.map((event) => ({ ...event, tick: tape.placeOf(this.tick) })));
    };
    while (this.tick < tick) {
      if (this.tick === tape.tickAt(place - 1)) this.previous = this.current;
      step();
    }
    // A resignation comes after the last tick, and belongs to the last picture.
    if (tick === this.record.ticks && !playback.done) step();
    return events;
  }

  jumpTo(place: number): void {
    const before = place === 0 ? -1 : this.tape.tickAt(place - 1);
    const stop = this.stops.findLast((one) => one.tick <= before) ?? at(this.stops, 0);
    this.playback.restore({ ...stop, commands: this.record.commands.slice(0, stop.commands) });
    this.previous = this.current;
    this.playTo(place);
  }
}
