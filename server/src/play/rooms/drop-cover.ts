import { Timer, type Clock } from '#server/platform/time/clock';
import { DROP_MS, PAUSES_PER_PLAYER } from './timeouts.ts';

interface CoveredMatch {
  readonly seats: readonly unknown[];
  readonly isParty: boolean;
  standIn(seat: number, isOn: boolean): void;
  pause(): void;
}

/** Covers for a player who drops out of a real-time match: one of one or two seats pauses, and in a larger one a bot steers. */
export class DropCover {
  private readonly absent = new Map<number, Timer>();
  private readonly pauses: number[] = [];

  /** @param onBack called when the match has nobody left to pause for */
  constructor(
    private readonly live: CoveredMatch,
    private readonly clock: Clock,
    private readonly onBack: () => void,
  ) {}

  get isPausing(): boolean {
    return this.pausesForDrops && this.absent.size > 0;
  }

  private get pausesForDrops(): boolean {
    return this.live.seats.length <= 2 && !this.live.isParty;
  }

  begin(seat: number): void {
    if (this.absent.has(seat)) return;
    if (!this.pausesForDrops) this.live.standIn(seat, true);
    else if ((this.pauses[seat] = (this.pauses[seat] ?? 0) + 1) <= PAUSES_PER_PLAYER)
      this.live.pause();
    else return;
    const timer = new Timer(this.clock);
    timer.set(DROP_MS, this.end.bind(this, seat));
    this.absent.set(seat, timer);
  }

  end(seat: number): void {
    this.absent.get(seat)?.clear();
    if (!this.absent.delete(seat)) return;
    this.live.standIn(seat, false);
    if (this.pausesForDrops && this.absent.size === 0) this.onBack();
  }
}
