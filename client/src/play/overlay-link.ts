import type { GameEvent, Refusal } from '#shared/kit/rules';
import type { Listeners } from '../net/listeners.ts';

/** What a session gives to a game's overlay. */
export interface OverlayLink {
  readonly events: Listeners<GameEvent>;
  readonly refusals: Listeners<Refusal>;
  send(input: unknown): void;
}
