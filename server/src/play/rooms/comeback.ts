import type { Clock } from '#server/platform/time/clock';
import { Timer } from '#server/platform/time/timer';
import type { PhaseMachine } from './phase-machine.ts';
import type { Seating } from './seating.ts';
import { HOLD_MS, STRAGGLER_MS } from './timings.ts';

/** The wait of a rebuilt match for its players. */
export class Comeback {
  private readonly timer: Timer;
  private someoneCame = false;

  /** @param onOver called once, when seats are to be held as in any match */
  constructor(
    private readonly table: { seating: Seating; machine: PhaseMachine },
    clock: Clock,
    private readonly onOver: () => void,
  ) {
    this.timer = new Timer(clock);
    // Not at once, since Colyseus cannot close a room that it is still creating.
    this.timer.set(0, this.review.bind(this));
  }

  /** Call when a player has come or left, or the match has ended. */
  review(): void {
    const { seating, machine } = this.table;
    const present = seating.players.filter(({ client }) => client).length;
    if (machine.running?.match.outcome || present === seating.players.length || !machine.running) {
      this.end('proceed');
    } else if (present === 0 && !this.someoneCame) {
      this.timer.set(HOLD_MS, this.end.bind(this, 'abandon'));
    } else if (!this.someoneCame) {
      this.someoneCame = true;
      this.timer.set(STRAGGLER_MS, this.end.bind(this, 'proceed'));
    }
  }

  stop(): void {
    this.timer.clear();
  }

  private end(how: 'proceed' | 'abandon'): void {
    this.stop();
    this.onOver();
    this.table.machine[how]();
  }
}
