import { at } from '#shared/kit/at';
import { mayHear } from '#shared/kit/audience';
import { Playback } from '#shared/kit/playback';
import type { MatchRecord } from '#shared/kit/record';
import type { Rules } from '#shared/kit/rules';
import type { TickedEvent } from '../play/match-feed.ts';
import type { ReplayIndex } from './replay-index.ts';
import type { Track } from './track.ts';

/** Plays a verified record, and seeks to any place on its track. */
export class ReplayCursor {
  /** The view one place before `current`; at the first, the same. */
  previous: object;
  place = 0;
  private readonly playback: Playback;

  constructor(
    rules: Rules,
    private readonly record: MatchRecord,
    private readonly keyframes: ReplayIndex['keyframes'],
    private readonly track: Track,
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
    const { playback, track } = this;
    const tick = track.tickAt(place);
    this.place = place;
    const events: TickedEvent[] = [];
    const step = (): void => {
      playback.step();
      const heard = playback.match.takeEvents().filter((event) => mayHear(event, undefined));
      events.push(...heard.map((event) => ({ ...event, tick: track.placeOf(this.tick) })));
    };
    while (this.tick < tick) {
      if (this.tick === track.tickAt(place - 1)) this.previous = this.current;
      step();
    }
    // A resignation comes after the last tick, and belongs to the last picture.
    if (tick === this.record.ticks && !playback.done) step();
    return events;
  }

  jumpTo(place: number): void {
    const before = place === 0 ? -1 : this.track.tickAt(place - 1);
    const keyframe = this.keyframes.findLast((one) => one.tick <= before) ?? at(this.keyframes, 0);
    this.playback.restore({
      ...keyframe,
      commands: this.record.commands.slice(0, keyframe.commands),
    });
    this.previous = this.current;
    this.playTo(place);
  }
}
