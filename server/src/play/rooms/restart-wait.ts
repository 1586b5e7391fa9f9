import { SECOND, Timer, type Clock } from '#server/platform/time/clock';
import type { LiveMatch } from './live-match.ts';
import type { Seating } from './seating.ts';
import { ADJOURNMENT_MS, HOLD_MS, STRAGGLER_MS } from './timeouts.ts';

/** After a longer break than this, no page is still trying to come back by itself. */
const MAX_BREAK_MS = 5 * 60 * SECOND;

/**
 * The wait of a rebuilt match for its players. Once one is back it goes on without stragglers, and
 * if nobody comes it is abandoned. A turn-based match is adjourned instead: it is kept for a day,
 * and goes on only when all are back.
 */
export class RestartWait {
  adjourned = false;
  readonly canAdjourn: boolean;
  private readonly timer: Timer;
  private someoneCame = false;

  constructor(
    private readonly live: LiveMatch,
    private readonly room: {
      isFrozen: boolean;
      seating: Seating;
      onAdjourn(): void;
      onWaitOver(): void;
    },
    mayAdjourn: boolean,
    clock: Clock,
  ) {
    const { match, terms } = live;
    this.canAdjourn = mayAdjourn && match.pace.turnBased;
    this.timer = new Timer(clock);
    // A turn-based match's tick is the milliseconds that it has been played.
    const isStale = clock.now() - (terms.startedAt + match.tick) > MAX_BREAK_MS;
    // Not at once, since Colyseus cannot close a room that it is still creating.
    this.timer.set(0, () => {
      if (this.canAdjourn && isStale) this.adjourn();
      this.review();
    });
  }

  /** Call when a player has come or left, and when the room is frozen or unfrozen. */
  review(): void {
    if (this.room.isFrozen) {
      if (!this.adjourned) this.timer.clear();
      this.someoneCame = false;
      return;
    }
    const players = this.room.seating.players.filter((seat) => this.live.isPlaying(seat));
    const present = players.filter(({ client }) => client).length;
    if (this.live.match.outcome || this.live.phase !== 'paused' || present === players.length) {
      this.end('resume');
    } else if (this.adjourned || this.someoneCame) {
      return;
    } else if (present > 0) {
      this.someoneCame = true;
      this.timer.set(STRAGGLER_MS, this.end.bind(this, 'resume'));
    } else {
      this.timer.set(HOLD_MS, () => (this.canAdjourn ? this.adjourn() : this.end('abandon')));
    }
  }

  adjourn(): void {
    if (!this.adjourned) this.timer.set(ADJOURNMENT_MS, this.end.bind(this, 'abandon'));
    this.adjourned = true;
    this.room.onAdjourn();
  }

  stop(): void {
    this.timer.clear();
  }

  private end(how: 'resume' | 'abandon'): void {
    this.stop();
    this.room.onWaitOver();
    this.live[how]();
  }
}
