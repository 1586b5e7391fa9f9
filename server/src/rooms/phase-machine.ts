import type { Game } from '#shared/kit/game';
import type { InjectedEvent } from '#shared/kit/record';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import { COUNTDOWN_SECONDS, type Phase } from '#shared/protocol/phase';
import type { FinishedMatch } from '../matches/finished-match.ts';
import { SECOND, type Cancel, type Clock } from '../time/clock.ts';
import type { Ticker } from '../time/ticker.ts';
import { Timer } from '../time/timer.ts';
import type { SentAction } from './sent-action.ts';
import { LiveMatch } from './live-match.ts';

export interface PhaseListener {
  /** The phase or the countdown changed. `begun` is the match, when that is new. */
  changed(begun?: LiveMatch): void;
  /** The match moved on, and its new view is to be sent. */
  advanced(live: LiveMatch, events: readonly GameEvent[]): void;
  /** An input was applied or refused. */
  answered(action: SentAction, refusal: Refusal | undefined): void;
  finished(match: FinishedMatch): void;
  /** The game's code threw, and the match is over with no result. */
  failed(error: unknown): void;
}

/** Takes a room through waiting, countdown, playing and finished, one match after another. */
export class PhaseMachine {
  phase: Phase = 'waiting';
  countdown = 0;
  /** The current or last match. */
  live: LiveMatch | undefined;

  private readonly timer: Timer;
  private stopTicking: Cancel | undefined;

  constructor(
    private readonly game: Game,
    private readonly time: { clock: Clock; ticker: Ticker },
    private readonly listener: PhaseListener,
  ) {
    this.timer = new Timer(time.clock);
  }

  /** The match that is under way, its countdown included. */
  get running(): LiveMatch | undefined {
    return this.phase === 'waiting' || this.phase === 'finished' ? undefined : this.live;
  }

  begin(terms: LiveMatch['terms']): void {
    this.guarded(() => {
      this.live = new LiveMatch(this.game, terms);
      this.phase = 'countdown';
      this.countdown = COUNTDOWN_SECONDS;
      this.listener.changed(this.live);
      this.countDown(this.live, COUNTDOWN_SECONDS);
    });
  }

  /** Puts the finished match away, so that seats may change. */
  reopen(): void {
    if (this.phase === 'finished') this.phase = 'waiting';
  }

  act(action: SentAction): void {
    if (this.phase !== 'playing' || !this.live) throw new Refused('not_playing');
    this.live.queue(action);
  }

  /** Does nothing when there is no match, or the seat has already been given up. */
  forfeit(seat: number): void {
    const live = this.running;
    if (!live?.match.isSeated(seat)) return;
    this.guarded(() => {
      live.forfeit(seat);
      this.report(live);
    });
  }

  inject(event: InjectedEvent): void {
    const live = this.running;
    if (!live) throw new Refused('match_over');
    if (this.phase !== 'playing') throw new Refused('not_playing');
    const verdict: { refusal?: Refusal } = { refusal: refusal('match_failed') };
    this.guarded(() => {
      verdict.refusal = live.inject(event);
      this.report(live);
    });
    if (verdict.refusal) throw new Refused(verdict.refusal);
  }

  stop(): void {
    this.timer.clear();
    this.stopTicking?.();
    this.stopTicking = undefined;
    this.countdown = 0;
    if (this.running) this.phase = 'finished';
  }

  private countDown(live: LiveMatch, seconds: number): void {
    this.countdown = seconds;
    if (seconds > 0) {
      this.timer.set(SECOND, () => {
        this.countDown(live, seconds - 1);
      });
    } else {
      this.play(live);
    }
    this.listener.changed();
  }

  private play(live: LiveMatch): void {
    this.phase = 'playing';
    const answer = this.listener.answered.bind(this.listener);
    const tick = (): void => {
      if (live.step(answer)) this.report(live);
    };
    this.stopTicking = this.time.ticker.every(live.match.pace.stepMs, () => {
      this.guarded(tick);
    });
  }

  private report(live: LiveMatch): void {
    const { match } = live;
    this.listener.advanced(live, match.takeEvents());
    if (!match.outcome) return;
    this.stop();
    this.listener.finished(live.finished(match.outcome, this.time.clock.now()));
  }

  /** All of a game's code runs in here, so that its faults end its match and nothing else. */
  private guarded(run: () => void): void {
    try {
      run();
    } catch (error) {
      this.stop();
      this.phase = 'finished';
      this.listener.failed(error);
    }
  }
}
