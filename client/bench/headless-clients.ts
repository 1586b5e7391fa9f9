import { steer } from '../../games/pong/client/src/lib/controls.ts';
import { justReturned } from '../../games/pong/client/src/lib/interpolate.ts';
import { rules as pong } from '../../games/pong/rules/index.ts';
import type { PongInput } from '../../games/pong/rules/types.ts';
import { inputFor } from '../../games/snake/client/src/lib/controls.ts';
import { rules as snake } from '../../games/snake/rules/index.ts';
import type { SnakeInput } from '../../games/snake/rules/state.ts';

// The games' clients with their controls but no drawing, for tests that run without a page.

interface Controls<Input> {
  onAction: (listener: (action: string, pressed: boolean) => void) => void;
  send: (input: Input) => void;
}

export const snakeClient = {
  rules: snake,
  connect(bridge: Controls<SnakeInput>): void {
    bridge.onAction((action, pressed) => {
      const input = inputFor(action, pressed);
      if (input) bridge.send(input);
    });
  },
};

export const pongClient = {
  rules: pong,
  isSettled: justReturned,
  connect(bridge: Controls<PongInput>): void {
    bridge.onAction(steer(bridge.send));
  },
};
