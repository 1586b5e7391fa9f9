import type { GameClient } from '#shared/bridge/game-client';
import type { Prediction } from '#shared/bridge/stage';
import type { Views } from '#shared/kit/rules';
import { PLAY_PING_INTERVAL_MS } from '../net/heartbeat.ts';
import { LeadClock } from './lead-clock.ts';
import type { RoomWithMatch } from './match-state.ts';
import { Predictor } from './predictor.ts';
import type { Timeline } from './timeline.ts';

/** An input answers the last frame, unless that is so old that the input would come too late. */
const MAX_FRAME_AGE_TICKS = 2;
/** After this long with no tick the server's clock is a guess, and a wrong stamp could earn a strike. */
const STALE_CLOCK_MS = 1000;

/** The seat that this client steers, run ahead of the server. It rests while no ticks come. */
export class OwnSeat {
  private readonly clock: LeadClock;
  private running: { predictor: Predictor<object>; tick: number } | undefined;
  /** The first tick that an input may change, given what the last frame showed. */
  private openTick = 0;
  private measuredMs = -Infinity;
  private heardMs = -Infinity;
  /**
   * The clock runs ahead, as when slow frames inflate the round trip. The next input then goes
   * unstamped, so the server never sees a run of early ones.
   */
  private clamped = false;
  /** The last input to go unstamped. That it counts early says nothing of the clock. */
  private unstampedSeq = 0;

  constructor(
    private readonly client: Pick<GameClient, 'rules' | 'isSettled'>,
    private readonly seat: number,
    private readonly settings: unknown,
  ) {
    this.clock = new LeadClock(1000 / client.rules.ticksPerSecond);
  }

  hear(room: RoomWithMatch, roundTripMs: number | undefined, nowMs: number): void {
    if (roundTripMs !== undefined && nowMs - this.measuredMs >= PLAY_PING_INTERVAL_MS) {
      this.clock.measured(roundTripMs);
      this.measuredMs = nowMs;
    }
    if (room.phase !== 'playing') {
      this.rest();
      return;
    }
    const { tick } = room;
    // The word that play has begun sets the clock too, so a key shows before the first tick is in.
    if (tick !== this.running?.tick) {
      this.clock.arrived(tick, nowMs);
      this.heardMs = nowMs;
    }
    const authority = { tick, views: { public: room.game }, ack: room.seats[this.seat]?.ack ?? 0 };
    const predictor = this.running?.predictor ?? new Predictor(authority, this.step.bind(this));
    this.clamped ||= authority.ack > this.unstampedSeq && predictor.wasClamped(authority);
    predictor.reconcile(authority);
    this.running = { predictor, tick };
  }

  /** Forgets the inputs on their way, which a new connection does not send again. */
  rest(): void {
    this.running = undefined;
    this.openTick = 0;
    this.clock.rest();
  }

  /** Predicts an input that is about to leave, and returns the tick to stamp it with, if any. */
  stamp(seq: number, input: unknown, nowMs: number): number | undefined {
    const position = this.clock.position(nowMs);
    if (!this.running || position === undefined) return undefined;
    const coming = Math.floor(position) + 1;
    const seen = Math.min(this.openTick, coming + 1);
    const stale = seen < coming - MAX_FRAME_AGE_TICKS;
    const tick = Math.max(stale ? coming : seen, this.running.tick + 1);
    const stamp = this.running.predictor.add({ seq, input, tick }, Math.max(tick, coming + 1));
    if (this.clamped || nowMs - this.heardMs > STALE_CLOCK_MS) this.unstampedSeq = seq;
    this.clamped = false;
    return seq === this.unstampedSeq ? undefined : stamp;
  }

  /** Call once a frame, after the timeline has advanced. */
  frame(timeline: Timeline<object>, nowMs: number): Prediction<object> | undefined {
    const clocked = this.clock.position(nowMs);
    if (!this.running || clocked === undefined) return undefined;
    const { predictor, tick } = this.running;
    const position = Math.max(clocked, tick);
    const moment = predictor.frameAt(position);
    this.openTick = Math.floor(position) + (this.client.isSettled?.(moment, this.seat) ? 2 : 1);
    const from = timeline.position;
    return {
      ...moment,
      seat: this.seat,
      partWay(share) {
        const then = from + (position - from) * share;
        return then < tick ? timeline.momentAt(then) : predictor.momentAt(then);
      },
    };
  }

  private step(views: Views<object>, inputs: unknown[]): void {
    this.client.rules.predict?.(views, this.seat, inputs, this.settings);
  }
}
