import { LIMITS } from '../protocol/limits.ts';
import type { Pace } from './pace.ts';

/** Holds inputs until the tick that they are stamped with. A seat's inputs keep their order. */
export class InputQueue<Action extends { seat: number; tick?: number }> {
  private waiting: { action: Action; due: number }[] = [];
  private readonly mostLead: number;

  constructor({ turnBased, stepMs }: Pace) {
    this.mostLead = turnBased ? 0 : Math.ceil(LIMITS.inputLeadMs / stepMs);
  }

  /** @param nextTick the tick that the match will play next; a late or missing stamp becomes it */
  add(action: Action, nextTick: number): void {
    const earliest = this.waiting.findLast((queued) => queued.action.seat === action.seat)?.due;
    const stamp = Math.min(action.tick ?? nextTick, nextTick + this.mostLead);
    this.waiting.push({ action, due: Math.max(earliest ?? nextTick, stamp) });
  }

  /** Removes and returns the inputs that count at this tick. */
  takeDue(tick: number): Action[] {
    const all = this.waiting;
    if (all.length === 0) return [];
    this.waiting = all.filter(({ due }) => due > tick);
    return all.filter(({ due }) => due <= tick).map(({ action }) => action);
  }
}
