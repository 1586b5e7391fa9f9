import { at } from '#shared/kit/at';
import { paceOf } from '#shared/kit/pace';
import type { MatchRecord } from '#shared/kit/record';
import type { Rules } from '#shared/kit/rules';

const MOVES_PER_SECOND = 1;

/**
 * How a record is laid out for watching. A real-time match has a place for each tick. A turn-based
 * one has a place for each move, so that the time spent thinking is left out.
 */
export interface Track {
  /** The last place; the first is 0. */
  length: number;
  placesPerSecond: number;
  tickAt(place: number): number;
  /** The first place that shows this tick. */
  placeOf(tick: number): number;
}

export function trackOf(rules: Rules, { commands, ticks }: MatchRecord): Track {
  const { turnBased, ticksPerStep, ticksPerSecond } = paceOf(rules);
  if (!turnBased) {
    const same = (tick: number): number => tick;
    return { length: ticks, placesPerSecond: ticksPerSecond, tickAt: same, placeOf: same };
  }
  const afterMoves = commands.map(({ tick }) => Math.min(tick + ticksPerStep, ticks));
  const shown = [...new Set([0, ...afterMoves, ticks])];
  return {
    length: shown.length - 1,
    placesPerSecond: MOVES_PER_SECOND,
    tickAt: (place) => at(shown, place),
    placeOf: (tick) => shown.findIndex((one) => one >= tick),
  };
}
