import type { MatchState } from './match-state.ts';

/** A signal for each field, and no proxy over the views, which are large and replaced every tick. */
export class ReactiveState implements MatchState {
  mode: MatchState['mode'];
  phase: MatchState['phase'];
  tick: number;
  seat: number | undefined;
  seats: MatchState['seats'];
  settings: unknown;
  view: object;
  private: unknown;
  content: unknown;
  secondsLeft: MatchState['secondsLeft'];

  constructor(first: MatchState) {
    this.mode = first.mode;
    this.phase = $state.raw(first.phase);
    this.tick = $state.raw(first.tick);
    this.seat = first.seat;
    this.seats = $state.raw(first.seats);
    this.settings = first.settings;
    this.view = $state.raw(first.view);
    this.private = $state.raw(first.private);
    this.content = first.content;
    this.secondsLeft = $state.raw(first.secondsLeft);
  }
}
