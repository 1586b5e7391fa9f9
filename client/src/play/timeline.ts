import type { Between, Frame } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { DrawClock } from './draw-clock.ts';
import type { TickedEvent } from './ticked-event.ts';

/** Older views and events are dropped undrawn, as when the tab is hidden and draws nothing. */
const HISTORY_MS = 1000;
/** The longest step that effects are asked to take. */
export const MAX_DELTA_MS = 100;

export interface TickedView<View> {
  tick: number;
  view: View;
}

export interface Moment<View> {
  frame: Frame<View>;
  /** The last tick that the drawing has reached. */
  reached: TickedView<View>;
  /** The events up to that tick that no earlier moment had. */
  events: TickedEvent[];
}

/** One match's views and events, taken in as they come and given out as they should be drawn. */
export class Timeline<View> {
  /** In order of tick, and never empty. */
  private readonly views: TickedView<View>[];
  private events: TickedEvent[] = [];
  private readonly clock: DrawClock;
  private readonly historyTicks: number;
  private lastDrawnMs: number | undefined;

  constructor(ticksPerSecond: number, first: TickedView<View>) {
    const tickMs = 1000 / ticksPerSecond;
    this.views = [first];
    this.clock = new DrawClock(tickMs, first.tick);
    this.historyTicks = HISTORY_MS / tickMs;
  }

  /** The moment last drawn, in ticks. */
  get position(): number {
    return this.clock.position;
  }

  /** A moment from the one last drawn up to the newest tick. */
  momentAt(position: number): Between<View> {
    const index = Math.max(
      0,
      this.views.findLastIndex(({ tick }) => tick < position),
    );
    const previous = at(this.views, index);
    const current = this.views[index + 1] ?? previous;
    const span = current.tick - previous.tick;
    const alpha = span === 0 ? 1 : (position - previous.tick) / span;
    return { previous: previous.view, current: current.view, alpha };
  }

  addView(next: TickedView<View>, nowMs: number): void {
    const last = this.views.length - 1;
    const newest = at(this.views, last).tick;
    // An input or a forfeit changes the view between two ticks.
    if (next.tick === newest) this.views[last] = next;
    if (next.tick <= newest) return;

    this.views.push(next);
    this.clock.arrived(next.tick, nowMs);
    const oldest = next.tick - this.historyTicks;
    while (at(this.views, 0).tick < oldest) this.views.shift();
    this.events = this.events.filter(({ tick }) => tick >= oldest);
    this.clock.position = Math.max(this.clock.position, at(this.views, 0).tick);
  }

  addEvent(event: TickedEvent): void {
    this.events.push(event);
  }

  /** No more ticks are coming for now. What has come is still drawn to its end. */
  rest(): void {
    this.clock.rest();
  }

  advance(nowMs: number): Moment<View> {
    const elapsedMs = nowMs - (this.lastDrawnMs ?? nowMs);
    this.lastDrawnMs = nowMs;
    this.clock.advance(nowMs, elapsedMs);
    const { position } = this.clock;

    while ((this.views[1]?.tick ?? Infinity) < position) this.views.shift();
    const moment = this.momentAt(position);

    const events = this.events.filter(({ tick }) => tick <= position);
    this.events = this.events.filter(({ tick }) => tick > position);
    const deltaMs = Math.min(elapsedMs, MAX_DELTA_MS);
    return {
      frame: { ...moment, deltaMs },
      reached: this.views[moment.alpha === 1 ? 1 : 0] ?? at(this.views, 0),
      events,
    };
  }
}
