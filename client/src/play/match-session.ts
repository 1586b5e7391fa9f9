import type { Translate } from '#shared/bridge/funday-bridge';
import type { GameClient } from '#shared/bridge/game-client';
import type { Preference } from '#shared/bridge/preference';
import type { Sound } from '#shared/bridge/sound';
import type { Frame, Stage } from '#shared/bridge/stage';
import { checksum } from '#shared/kit/checksum';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import type { RoomView } from '#shared/protocol/room-state';
import type { Analog } from '../input/analog.ts';
import type { HeldActions } from '../input/held-actions.ts';
import { Listeners } from '../net/listeners.ts';
import type { InputSender } from './input-sender.ts';
import { createBridge, type MatchBridge } from './match-bridge.ts';
import type { MatchFeed, Unsubscribe } from './match-feed.ts';
import { followRoom, hasMatch, privateView, type MatchState } from './match-state.ts';
import { tell, type OverlayLink } from './overlay-link.ts';
import { OwnSeat } from './own-seat.ts';
import { Timeline } from './timeline.ts';

/** The server allows one a second, and the network may bunch two up. */
const RESYNC_SPACING_MS = 1500;

declare global {
  /** A benchmark or a browser test may set this, to hear each frame just before it is drawn. */
  var watchFrame: ((frame: Frame<object>, state: MatchState) => void) | undefined;
}

export interface SessionParts {
  matchId: string;
  client: Pick<GameClient, 'rules' | 'connect' | 'isSettled' | 'joinInputs'>;
  feed: MatchFeed;
  sender: InputSender;
  actions: HeldActions;
  state: MatchState;
  stage: Stage<object>;
  /** Into the game's own bundle. */
  t: Translate;
  sound: (sound: Sound) => void;
  preference: (preference: Preference) => number;
}

/** One match on the screen: it carries the feed to the game's client, and its inputs back. */
export class MatchSession implements OverlayLink {
  readonly events = new Listeners<GameEvent>();
  readonly injections = new Listeners<string>();
  readonly refusals = new Listeners<Refusal>();
  private readonly timeline: Timeline<object>;
  private readonly own: OwnSeat | undefined;
  private resyncedMs = -Infinity;
  private readonly link: MatchBridge;
  private readonly subscriptions: Unsubscribe[];
  /** The feed has moved on to another match, or the screen has. */
  private over = false;
  private steering = false;
  /** From a pause until play goes on. */
  private paused = false;
  /** While the feed is cut off: the actions that were held when the host last heard from here. */
  private heldAtDrop: string[] | undefined;

  constructor(private readonly parts: SessionParts) {
    const { client, feed, sender, actions, state, stage, t, sound, preference } = parts;
    const { tick, view } = state;
    this.timeline = new Timeline(client.rules.ticksPerSecond, { tick, view });
    if (client.rules.predict && state.seat !== undefined) {
      this.own = new OwnSeat(client, state.seat, state.settings);
    }
    sender.continueAfter(feed.lastSeq ?? 0);
    this.link = createBridge({ state, stage, t, send: this.send.bind(this), sound, preference });
    this.events.add(this.link.tellEvent);
    client.connect(this.link.bridge);

    this.subscriptions = [
      actions.listen((action, pressed) => {
        if (this.steering && !this.heldAtDrop) this.link.tellAction(action, pressed);
      }),
      feed.onEvent((event) => {
        if (!this.over) this.timeline.addEvent(event);
      }),
      feed.onRoom((room) => {
        this.hear(room);
      }),
    ];
    const stop = feed.onRetry?.((retry) => {
      if (retry) this.drop();
      else this.resume();
    });
    const stopRefusals = feed.onRefusal?.((refusal) => {
      if (this.steering) this.refusals.emit(refusal);
    });
    this.subscriptions.push(...[stop, stopRefusals].filter((one) => one !== undefined));
  }

  /** While this client's inputs count. */
  get analog(): Analog | undefined {
    return this.steering && !this.heldAtDrop ? this.link.analog : undefined;
  }

  send(input: unknown): void {
    if (!this.steering || this.heldAtDrop) return;
    const { client, sender } = this.parts;
    const stamp = (seq: number, sent: unknown): number | undefined =>
      this.own?.stamp(seq, sent, performance.now());
    if (client.joinInputs) sender.gather(input, stamp, client.joinInputs.bind(client));
    else sender.send(input, stamp);
  }

  /** Brings the state and the game's listeners up to the moment that is to be drawn now. */
  nextFrame(): Frame<object> {
    const nowMs = performance.now();
    const { frame, reached, events } =
      this.parts.feed.momentAt?.(nowMs) ?? this.timeline.advance(nowMs);
    this.parts.state.tick = reached.tick;
    this.parts.state.view = reached.view;
    for (const event of events) tell(this, event);
    const predicted = this.steering ? this.own?.frame(this.timeline, nowMs) : undefined;
    const shown = predicted ? { ...frame, predicted } : frame;
    globalThis.watchFrame?.(shown, this.parts.state);
    return shown;
  }

  /** @returns a function that stops it */
  watchPointer(field: HTMLElement): () => void {
    return this.link.analog.watch(window, field);
  }

  end(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.over = true;
    this.steer(false);
  }

  private hear(room: RoomView): void {
    const { matchId, state } = this.parts;
    if (room.matchId !== matchId || !hasMatch(room)) {
      this.over = true;
      this.steer(false);
      return;
    }
    followRoom(state, room);
    state.private = privateView(room, state.seat) ?? state.private;
    const nowMs = performance.now();
    this.verify(room, nowMs);
    this.timeline.addView({ tick: room.tick, view: room.game }, nowMs);
    this.own?.hear(room, this.parts.feed.roundTripMs(), nowMs);
    if (room.phase !== 'playing') this.timeline.rest();
    // A pause cuts the player off from the match as a lost connection does.
    if (room.phase === 'paused') {
      this.paused = true;
      this.drop();
    }
    this.steer(room.phase === 'playing' && state.seat !== undefined);
    if (this.paused && room.phase === 'playing') {
      this.paused = false;
      this.resume();
    }
  }

  private verify(room: RoomView, nowMs: number): void {
    if (room.checksumTick !== room.tick || nowMs - this.resyncedMs < RESYNC_SPACING_MS) return;
    if (checksum(room.game) === room.checksum) return;
    this.resyncedMs = nowMs;
    this.parts.feed.resync?.();
  }

  private drop(): void {
    this.own?.rest();
    this.parts.sender.dropWaiting();
    this.heldAtDrop ??= this.steering ? this.parts.actions.held : [];
  }

  /** What was pressed and let go meanwhile is stale. The game hears only what has stayed changed. */
  private resume(): void {
    const before = this.heldAtDrop;
    this.heldAtDrop = undefined;
    if (!before || !this.steering) return;
    const { held } = this.parts.actions;
    for (const action of before) if (!held.includes(action)) this.link.tellAction(action, false);
    for (const action of held) if (!before.includes(action)) this.link.tellAction(action, true);
  }

  /** The game hears held actions pressed as play begins, and released as it stops. */
  private steer(steering: boolean): void {
    if (steering === this.steering) return;
    this.steering = steering;
    if (!steering) this.parts.sender.dropWaiting();
    if (this.heldAtDrop) return;
    for (const action of this.parts.actions.held) this.link.tellAction(action, steering);
  }
}
