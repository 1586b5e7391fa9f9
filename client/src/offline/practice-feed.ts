import { mayHear } from '#shared/kit/audience';
import type { Refusal } from '#shared/kit/rules';
import type { Replay } from '#shared/protocol/matches';
import { COUNTDOWN_SECONDS, type Phase } from '#shared/protocol/phase';
import type { RoomView } from '#shared/protocol/room-state';
import { Listeners } from '../net/listeners.ts';
import type {
  Action,
  MatchContent,
  MatchFeed,
  TickedEvent,
  Unsubscribe,
} from '../play/match-feed.ts';
import { setSteadyInterval } from './steady-interval.ts';
import { OWN_SEAT, type OfflineMatch } from './offline-match.ts';

const SECOND = 1000;

export type PracticeEnd = { kind: 'result'; replay: Replay } | { kind: 'failed'; error: unknown };

/** Runs an offline match on the page's own clock. A real-time one begins with its countdown. */
export class PracticeFeed implements MatchFeed {
  readonly mode = 'offline';
  private readonly rooms = new Listeners<RoomView>();
  private readonly events = new Listeners<TickedEvent>();
  private readonly refusals = new Listeners<Refusal>();

  private phase: Phase = 'countdown';
  private countdown = 0;
  private stopTimer: (() => void) | undefined;

  constructor(
    readonly offline: OfflineMatch,
    private readonly onEnd: (end: PracticeEnd) => void,
  ) {
    const { outcome, tick, pace } = offline.match;
    if (outcome) {
      this.phase = 'finished';
      onEnd({ kind: 'result', replay: offline.replay(outcome) });
    } else if (tick > 0 && !pace.turnBased) this.phase = 'paused';
    else this.countDown();
  }

  onRoom(listener: (room: RoomView) => void): Unsubscribe {
    return this.rooms.add(listener, this.room());
  }

  onEvent(listener: (event: TickedEvent) => void): Unsubscribe {
    return this.events.add(listener);
  }

  onContent(listener: (content: MatchContent) => void): Unsubscribe {
    listener(this.offline.content);
    return () => undefined;
  }

  onRefusal(listener: (refusal: Refusal) => void): Unsubscribe {
    return this.refusals.add(listener);
  }

  roundTripMs(): undefined {
    return undefined;
  }

  send(action: Action): void {
    if (this.phase !== 'finished') this.offline.queue(action);
  }

  resign(): void {
    if (this.phase === 'finished') return;
    this.advance(() => {
      this.offline.resign();
      return true;
    });
  }

  pause(): void {
    if (this.phase === 'countdown' || this.phase === 'playing') this.enter('paused');
  }

  /** Counts down again, so that the player can find the keys. */
  resume(): void {
    if (this.phase === 'paused') this.countDown();
  }

  close(): void {
    this.stopTimer?.();
    this.phase = 'finished';
  }

  private room(): RoomView {
    return this.offline.room({ phase: this.phase, countdown: this.countdown });
  }

  private enter(phase: Phase, timer?: { periodMs: number; run: () => void }): void {
    this.stopTimer?.();
    this.stopTimer = timer && setSteadyInterval(timer.periodMs, timer.run);
    this.phase = phase;
    this.countdown = phase === 'countdown' ? COUNTDOWN_SECONDS : 0;
    this.rooms.emit(this.room());
  }

  private countDown(): void {
    if (this.offline.match.pace.turnBased) {
      this.play();
      return;
    }
    const run = (): void => {
      if (--this.countdown > 0) this.rooms.emit(this.room());
      else this.play();
    };
    this.enter('countdown', { periodMs: SECOND, run });
  }

  private play(): void {
    const run = (): void => {
      this.advance(() => this.offline.step(this.refusals.emit.bind(this.refusals)));
    };
    this.enter('playing', { periodMs: this.offline.match.pace.stepMs, run });
  }

  /** @param change returns whether there is anything new to show */
  private advance(change: () => boolean): void {
    const { match } = this.offline;
    try {
      if (!change()) return;
    } catch (error) {
      this.close();
      this.onEnd({ kind: 'failed', error });
      return;
    }
    for (const event of match.takeEvents()) {
      if (mayHear(event, OWN_SEAT)) this.events.emit({ ...event, tick: match.tick });
    }
    this.rooms.emit(this.room());
    if (!match.outcome) return;
    this.enter('finished');

    this.onEnd({ kind: 'result', replay: this.offline.replay(match.outcome) });
  }
}
