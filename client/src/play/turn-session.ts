import type { Frame } from '#shared/bridge/stage';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import type { RoomView } from '#shared/protocol/room-state';
import { CHAT_REFUSALS } from '../chat/socket-chat.ts';
import { clientRefusal } from '../net/failure.ts';
import { Listeners } from '../net/listeners.ts';
import type { InputSender } from './input-sender.ts';
import type { MatchFeed, Unsubscribe } from './match-feed.ts';
import { followRoom, hasMatch, privateView, type MatchState } from './match-state.ts';
import { tell, type OverlayLink } from './overlay-link.ts';
import { MAX_DELTA_MS } from './timeline.ts';

const SECOND = 1000;

interface Parts {
  matchId: string;
  feed: MatchFeed;
  sender: InputSender;
  state: MatchState;
}

/** The clock sends the same views again each second, and the screen need not hear of that. */
function unlessSame<Value>(shown: Value, next: Value): Value {
  return JSON.stringify(shown) === JSON.stringify(next) ? shown : next;
}

/** A turn-based match on the screen. Views and events are shown as they come, with or without a stage. */
export class TurnSession implements OverlayLink {
  readonly events = new Listeners<GameEvent>();
  readonly injections = new Listeners<string>();
  readonly refusals = new Listeners<Refusal>();
  private readonly subscriptions: (Unsubscribe | undefined)[];
  /** They come just before the state that shows them. */
  private readonly untold: GameEvent[] = [];
  /** The feed has moved on to another match. */
  private over = false;
  private cutOff = false;
  private lastDrawnMs: number | undefined;

  constructor(private readonly parts: Parts) {
    const { feed, sender } = parts;
    sender.continueAfter(feed.lastSeq ?? 0);
    this.subscriptions = [
      feed.onEvent((event) => {
        if (!this.over) this.untold.push(event);
      }),
      feed.onRoom((room) => {
        this.hear(room);
      }),
      feed.onRefusal?.((refusal) => {
        if (this.playing && !CHAT_REFUSALS.includes(refusal.code)) this.refusals.emit(refusal);
      }),
      feed.onRetry?.((retry) => {
        this.cutOff = retry !== undefined;
        sender.dropWaiting();
      }),
    ];
  }

  send(input: unknown): void {
    if (!this.playing) return;
    if (this.cutOff) this.refusals.emit(clientRefusal('connection_lost'));
    else this.parts.sender.send(input);
  }

  /** Lets a feed that keeps its own time move on. Returns whether it has jumped. */
  advance(nowMs: number): boolean {
    const moment = this.parts.feed.momentAt?.(nowMs);
    for (const event of moment?.events ?? []) tell(this, event);
    return moment?.frame.jumped ?? false;
  }

  nextFrame(nowMs: number): Frame<object> {
    const { view } = this.parts.state;
    const deltaMs = Math.min(nowMs - (this.lastDrawnMs ?? nowMs), MAX_DELTA_MS);
    this.lastDrawnMs = nowMs;
    return { previous: view, current: view, alpha: 1, deltaMs };
  }

  end(): void {
    for (const unsubscribe of this.subscriptions) unsubscribe?.();
    this.over = true;
    this.parts.sender.dropWaiting();
  }

  private get playing(): boolean {
    const { phase, seat } = this.parts.state;
    return !this.over && phase === 'playing' && seat !== undefined;
  }

  private hear(room: RoomView): void {
    const { matchId, state } = this.parts;
    this.over ||= room.matchId !== matchId;
    if (this.over || !hasMatch(room)) return;
    followRoom(state, room);
    state.tick = room.tick;
    state.view = unlessSame(state.view, room.game);
    state.private = unlessSame(state.private, privateView(room, state.seat) ?? state.private);
    const secondsLeft = state.seats.map((_, seat) => {
      const deadline = room.phase === 'playing' ? room.deadlines?.[seat] : undefined;
      return deadline ? Math.max(0, Math.ceil((deadline - room.tick) / SECOND)) : undefined;
    });
    state.secondsLeft = unlessSame(state.secondsLeft, secondsLeft);
    for (const event of this.untold.splice(0)) tell(this, event);
  }
}
