import type { Translate } from '#shared/bridge/funday-bridge';
import type { GameClient } from '#shared/bridge/game-client';
import type { Frame, Stage } from '#shared/bridge/stage';
import type { RoomView } from '#shared/protocol/room-state';
import type { HeldActions } from '../input/held-actions.ts';
import type { InputSender } from './input-sender.ts';
import { createBridge, type MatchBridge } from './match-bridge.ts';
import type { MatchFeed, Unsubscribe } from './match-feed.ts';
import { followRoom, hasMatch, type MatchState } from './match-state.ts';
import { Timeline } from './timeline.ts';

export interface SessionParts {
  matchId: string;
  client: Pick<GameClient, 'rules' | 'connect'>;
  feed: MatchFeed;
  sender: InputSender;
  actions: HeldActions;
  state: MatchState;
  stage: Stage<object>;
  /** Into the game's own bundle. */
  t: Translate;
}

/** One match on the screen: it carries the feed to the game's client, and its inputs back. */
export class MatchSession {
  private readonly timeline: Timeline<object>;
  private readonly link: MatchBridge;
  private readonly subscriptions: Unsubscribe[];
  /** The feed has moved on to another match, or the screen has. */
  private over = false;
  private steering = false;
  /** While the feed is cut off: the actions that were held when the host last heard from here. */
  private heldAtDrop: string[] | undefined;

  constructor(private readonly parts: SessionParts) {
    const { client, feed, sender, actions, state, stage, t } = parts;
    const { tick, view } = state;
    this.timeline = new Timeline(client.rules.ticksPerSecond, { tick, view });
    const send = (input: unknown): void => {
      if (this.steering) sender.send(input);
    };
    this.link = createBridge({ state, stage, t, send });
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
    if (stop) this.subscriptions.push(stop);
  }

  /** Brings the state and the game's listeners up to the moment that is to be drawn now. */
  nextFrame(): Frame<object> {
    const nowMs = performance.now();
    const { frame, reached, events } =
      this.parts.feed.momentAt?.(nowMs) ?? this.timeline.advance(nowMs);
    this.parts.state.tick = reached.tick;
    this.parts.state.view = reached.view;
    for (const event of events) this.link.tellEvent(event);
    return frame;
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
    this.timeline.addView({ tick: room.tick, view: room.game }, performance.now());
    if (room.phase !== 'playing') this.timeline.rest();
    this.steer(room.phase === 'playing' && state.seat !== undefined);
  }

  private drop(): void {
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
