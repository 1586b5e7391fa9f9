import type { GameMode } from '#shared/bridge/unified-game-state';
import type { Refusal } from '#shared/kit/rules';
import type { ClientMessages, RoomMessages } from '#shared/protocol/messages';
import type { RoomView } from '#shared/protocol/room-state';
import type { Retry } from '../net/back-off.ts';
import type { TickedEvent } from './ticked-event.ts';
import type { Moment } from './timeline.ts';

export type Unsubscribe = () => void;

export type { TickedEvent };

export type Action = ClientMessages['action'];
export type MatchContent = RoomMessages['content'];

/** All that the game screen needs from wherever a match comes from. */
export interface MatchFeed {
  /** Only in `online` and `offline` does this client steer a seat. */
  readonly mode: GameMode;
  /**
   * Hears the room's state after each change, as plain data that is never changed afterwards. The
   * latest state, if there is one yet, is delivered before this returns.
   */
  onRoom(listener: (room: RoomView) => void): Unsubscribe;
  /** Hears each of the game's events, just before the state of its tick. */
  onEvent(listener: (event: TickedEvent) => void): Unsubscribe;
  /** Hears each match's content, in a game that has some; the latest before this returns. */
  onContent(listener: (content: MatchContent) => void): Unsubscribe;
  /** Hears what the host refuses, inputs among it. */
  onRefusal?(listener: (refusal: Refusal) => void): Unsubscribe;
  /** A feed that keeps its own time, as a replay does, says itself what is to be drawn now. */
  momentAt?(nowMs: number): Moment<object>;
  /** For a feed that can be cut off: hears each try at getting back, then undefined once back. */
  onRetry?(listener: (retry: Retry | undefined) => void): Unsubscribe;
  /** Hears when its traffic stops without a break, and when it flows again. */
  onStall?(listener: (isStalled: boolean) => void): Unsubscribe;
  /** The latest round trip to the host, or undefined while none has been measured. */
  roundTripMs(): number | undefined;
  send(action: Action): void;
  /** The `seq` of the last action sent, for a feed that outlasts a game screen. */
  readonly lastSeq?: number;
  /** Of the room that sent the latest state. A match that goes on in another may have gone back. */
  readonly roomId?: string;
  /** For a feed whose state comes in patches: asks for the full state again. */
  resync?(): void;
  resign(): void;
}
