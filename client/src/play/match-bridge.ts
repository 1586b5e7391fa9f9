import type { FundayBridge, Translate } from '#shared/bridge/funday-bridge';
import type { Preference } from '#shared/bridge/preference';
import type { Sound } from '#shared/bridge/sound';
import type { Stage } from '#shared/bridge/stage';
import type { UnifiedGameState } from '#shared/bridge/unified-game-state';
import type { GameEvent } from '#shared/kit/rules';
import { Analog } from '../input/analog.ts';
import type { ActionListener } from '../input/held-actions.ts';

export interface BridgeParts {
  state: UnifiedGameState<unknown, object>;
  stage: Stage<object>;
  t: Translate;
  send: (input: unknown) => void;
  sound: (sound: Sound) => void;
  preference: (preference: Preference) => number;
}

/** The bridge that a game gets, and the platform's end of it. */
export interface MatchBridge {
  bridge: FundayBridge<unknown, unknown, object>;
  tellEvent: (event: GameEvent) => void;
  tellAction: ActionListener;
  analog: Analog;
}

export function createBridge(parts: BridgeParts): MatchBridge {
  const eventListeners: ((event: GameEvent) => void)[] = [];
  const actionListeners: ActionListener[] = [];
  const analog = new Analog();
  return {
    analog,
    bridge: {
      ...parts,
      onEvent: (listener) => void eventListeners.push(listener),
      onAction: (listener) => void actionListeners.push(listener),
      onPointer: (listener) => void analog.onPointer.push(listener),
      onAxes: (listener) => void analog.onAxes.push(listener),
    },
    tellEvent(event) {
      for (const listener of eventListeners) listener(event);
    },
    tellAction(action, pressed) {
      for (const listener of actionListeners) listener(action, pressed);
    },
  };
}
