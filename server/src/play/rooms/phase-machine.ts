import type { Game } from '#shared/kit/game';
import type { InjectedEvent } from '#shared/kit/record';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import { refusal, Refused } from '#shared/protocol/errors';
import { COUNTDOWN_SECONDS, type Phase } from '#shared/protocol/phase';
import type { JournalPage } from '../journal/journal-page.ts';
import type { Rebuilt } from '../journal/recovery.ts';
import type { FinishedMatch } from '#server/records/matches/finished-match';
import { SECOND, type Cancel, type Clock } from '#server/platform/time/clock';
import type { Ticker } from '#server/platform/time/ticker';
import { Timer } from '#server/platform/time/timer';
import type { Scribe } from './scribe.ts';
import type { SentAction } from './sent-action.ts';
import { LiveMatch } from './live-match.ts';

export interface PhaseListener {
  /** The phase or the countdown changed. `begun` is the match, when that is new. */
  changed(begun?: LiveMatch): void;
  /** The match moved on, and its new view is to be sent. */
  advanced(live: LiveMatch, events: readonly GameEvent[]): void;
  /** An input was applied or refused. */
  answered(action: SentAction, refusal: Refusal | undefined): void;
  finished(match: FinishedMatch, page: JournalPage): void;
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
  /** The running match's. */
  private page: JournalPage | undefined;
  /** Held back, with all that the inputs led to, until a turn-based match's moves are journaled. */
  private answers: Parameters<PhaseListener['answered']>[] = [];

  constructor(
    private readonly game: Game,
    private readonly parts: { clock: Clock; ticker: Ticker; scribe: Scribe },
    private readonly listener: PhaseListener,
  ) {
    this.timer = new Timer(parts.clock);
  }

  /** The match that is under way, its countdown included. */
  get running(): LiveMatch | undefined {
    return this.phase === 'waiting' || this.phase === 'finished' ? undefined : this.live;
  }

  /** A rebuilt match stays paused until `proceed` or `abandon`. */
  begin(terms: LiveMatch['terms'], rebuilt?: Rebuilt): void {
    this.guarded(() => {
      this.live = new LiveMatch(this.game, terms, rebuilt?.match);
      this.page = this.parts.scribe.open(this.live, rebuilt?.claim);
      this.phase = rebuilt ? 'paused' : 'countdown';
      this.countdown = rebuilt ? 0 : COUNTDOWN_SECONDS;
      this.listener.changed(this.live);
      if (!rebuilt) this.countDown(this.live, COUNTDOWN_SECONDS);
    });
  }

  proceed(): void {
    const { live } = this;
    if (this.phase !== 'paused' || !live) return;
    this.phase = 'countdown';
    this.guarded(() => {
      if (live.match.outcome) this.report(live);
      else this.countDown(live, COUNTDOWN_SECONDS);
    });
  }

  abandon(): void {
    const { live } = this;
    if (this.phase !== 'paused' || !live) return;
    this.guarded(() => {
      live.abandon();
      this.report(live);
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
    this.page?.discard();
    this.page = undefined;
    this.answers = [];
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
    const answer: PhaseListener['answered'] = live.match.pace.turnBased
      ? (...given): void => void this.answers.push(given)
      : this.listener.answered.bind(this.listener);
    const tick = (): void => {
      if (live.step(answer)) this.report(live);
    };
    this.stopTicking = this.parts.ticker.every(live.match.pace.stepMs, () => {
      this.guarded(tick);
    });
  }

  private report(live: LiveMatch): void {
    if (!live.match.pace.turnBased) {
      this.show(live);
      return;
    }
    this.page?.onceWritten(() => {
      this.guarded(() => {
        for (const given of this.answers.splice(0)) this.listener.answered(...given);
        this.show(live);
      });
    });
  }

  private show(live: LiveMatch): void {
    const { match } = live;
    const { page } = this;
    this.listener.advanced(live, match.takeEvents());
    if (!match.outcome || !page) return;
    const finished = live.finished(match.outcome, this.parts.clock.now());
    this.page = undefined;
    this.stop();
    this.listener.finished(finished, page);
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
