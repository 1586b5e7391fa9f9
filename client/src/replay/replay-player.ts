import type { Rules } from '#shared/kit/rules';
import type { Replay } from '#shared/protocol/matches';
import type { RoomFacts, RoomView } from '#shared/protocol/room-state';
import { Listeners } from '../net/listeners.ts';
import type { MatchContent, MatchFeed, TickedEvent, Unsubscribe } from '../play/match-feed.ts';
import { MAX_DELTA_MS, type Moment } from '../play/timeline.ts';
import { ReplayCursor } from './replay-cursor.ts';
import type { Mark, ReplayIndex } from './replay-index.ts';
import { roomOf } from './replay-room.ts';
import { trackOf } from './track.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];
/** Going back while playing skips a key moment this fresh, or it could never be passed. */
const FRESH_MARK_SECONDS = 1;

export interface PlayerStatus {
  tick: number;
  playing: boolean;
  speed: number;
}

/** A replay as the game screen's feed. Its time passes as frames are drawn, and its ticks are the places of its `Track`. */
export class ReplayPlayer implements MatchFeed {
  readonly mode = 'replay';
  readonly ticksPerSecond: number;
  /** The last tick. */
  readonly length: number;
  readonly marks: readonly Mark[];
  readonly room: RoomFacts;
  status: PlayerStatus = { tick: 0, playing: false, speed: 1 };

  private readonly cursor: ReplayCursor;
  private readonly statuses = new Listeners<PlayerStatus>();
  /** In ticks, with a fraction. The cursor is at the whole tick at or after it. */
  private position = 0;
  private untold: TickedEvent[] = [];
  private jumped = false;
  private lastDrawnMs: number | undefined;

  constructor(
    readonly replay: Replay,
    rules: Rules,
    { keyframes, marks }: ReplayIndex,
  ) {
    const track = trackOf(rules, replay);
    this.ticksPerSecond = track.placesPerSecond;
    this.length = track.length;
    this.marks = marks.map((mark) => ({ ...mark, tick: track.placeOf(mark.tick) }));
    this.room = roomOf(replay);
    this.cursor = new ReplayCursor(rules, replay, keyframes, track);
  }

  onStatus(listener: (status: PlayerStatus) => void): Unsubscribe {
    return this.statuses.add(listener, this.status);
  }

  onRoom(listener: (room: RoomView) => void): Unsubscribe {
    return this.onStatus(({ tick }) => {
      const phase = tick === this.length ? 'finished' : 'playing';
      listener({ ...this.room, phase, tick, game: this.reached.view });
    });
  }

  onContent(listener: (content: MatchContent) => void): Unsubscribe {
    listener({ matchId: this.replay.id, content: this.replay.config.content });
    return () => undefined;
  }

  /** Its events come with its moments. */
  onEvent(): Unsubscribe {
    return () => undefined;
  }

  roundTripMs(): undefined {
    return undefined;
  }

  send(): void {
    // What has been played cannot be steered.
  }

  resign(): void {
    // Nor given up.
  }

  momentAt(nowMs: number): Moment<object> {
    const deltaMs = Math.min(nowMs - (this.lastDrawnMs ?? nowMs), MAX_DELTA_MS);
    this.lastDrawnMs = nowMs;
    const { playing, speed } = this.status;
    if (playing) this.playTo(this.position + (deltaMs * speed * this.ticksPerSecond) / 1000);

    const { position, jumped, cursor } = this;
    const events = this.untold.filter(({ tick }) => tick <= position);
    this.untold = this.untold.filter(({ tick }) => tick > position);
    this.jumped = false;
    const alpha = 1 - (cursor.place - position);
    const frame = { previous: cursor.previous, current: cursor.current, alpha, deltaMs, jumped };
    return { frame, reached: this.reached, events };
  }

  /** Pauses or plays; at the end, from the beginning. */
  toggle(): void {
    if (this.status.playing) {
      this.update({ playing: false });
      return;
    }
    if (this.position === this.length) this.seek(0);
    this.update({ playing: true });
  }

  /** Pauses on the next tick, or the one before. */
  step(direction: 1 | -1): void {
    this.update({ playing: false });
    if (direction === 1) this.playTo(this.status.tick + 1);
    else this.seek(this.status.tick - 1);
  }

  seek(tick: number): void {
    this.position = Math.max(0, Math.min(Math.round(tick), this.length));
    this.cursor.jumpTo(this.position);
    this.untold = [];
    this.jumped = true;
    this.update({});
  }

  skip(seconds: number): void {
    this.seek(this.position + seconds * this.ticksPerSecond);
  }

  /** Goes to the next key moment or the one before, and past the last to either end. */
  seekMark(direction: 1 | -1): void {
    const { tick, playing, speed } = this.status;
    const before = tick - (playing ? FRESH_MARK_SECONDS * speed * this.ticksPerSecond : 0);
    this.seek(
      direction === 1
        ? (this.marks.find((mark) => mark.tick > tick)?.tick ?? this.length)
        : (this.marks.findLast((mark) => mark.tick < before)?.tick ?? 0),
    );
  }

  setSpeed(speed: number): void {
    this.update({ speed });
  }

  shiftSpeed(direction: 1 | -1): void {
    const { speed } = this.status;
    this.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + direction] ?? speed);
  }

  private get reached(): Moment<object>['reached'] {
    const { cursor, position } = this;
    const tick = Math.floor(position);
    return { tick, view: tick === cursor.place ? cursor.current : cursor.previous };
  }

  private playTo(position: number): void {
    this.position = Math.min(position, this.length);
    this.untold.push(...this.cursor.playTo(Math.ceil(this.position)));
    if (Math.floor(this.position) !== this.status.tick) this.update({});
  }

  private update(changes: Partial<PlayerStatus>): void {
    const status = { ...this.status, ...changes, tick: Math.floor(this.position) };
    this.status = { ...status, playing: status.playing && status.tick < this.length };
    this.statuses.emit(this.status);
  }
}
