import { isInjectionNotice } from '#shared/kit/match';
import type { GameEvent, Refusal } from '#shared/kit/rules';
import type { Listeners } from '../net/listeners.ts';

/** What a session gives to a game's overlay. */
export interface OverlayLink {
  readonly events: Listeners<GameEvent>;
  /** The names of injected events. The platform shows them, so they are not among `events`. */
  readonly injections: Listeners<string>;
  readonly refusals: Listeners<Refusal>;
  send(input: unknown): void;
}

export function tell(link: OverlayLink, event: GameEvent): void {
  if (isInjectionNotice(event)) link.injections.emit(event.name);
  else link.events.emit(event);
}
