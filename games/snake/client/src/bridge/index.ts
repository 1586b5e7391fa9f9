import type { GameClient } from '#shared/bridge/game-client';
import { rules } from '../../../rules/index.ts';
import type { SnakeSettings } from '../../../rules/settings.ts';
import {
  isAlive,
  type SnakeEvent,
  type SnakeInput,
  type SnakeState,
} from '../../../rules/state.ts';
import type { SnakeView } from '../../../rules/view.ts';
import { createBot } from '../../../server/bot/index.ts';
import Overlay from '../components/overlay.svelte';
import { actions, inputFor } from '../lib/controls.ts';
import { showEvent } from '../lib/draw/effects.ts';
import { drawPlayfield } from '../lib/draw/playfield.ts';
import { SOUNDS } from '../lib/sounds.ts';
import { onSeenEvent } from '../lib/seen-events.ts';

const client: GameClient<SnakeSettings, SnakeState, SnakeInput, SnakeView, SnakeEvent> = {
  rules,
  createBot,
  actions,
  Overlay,

  scoreboard: ({ snakes }) =>
    snakes.map((snake) => ({
      score: snake.score,
      out: !isAlive(snake) && snake.respawnTick === undefined,
    })),

  keyMoment: ({ type, seat }) => ({ label: `moments.${type}`, seat }),

  connect(bridge) {
    drawPlayfield(bridge.stage, bridge.state);
    onSeenEvent(bridge, (event) => {
      showEvent(bridge.stage, event, bridge.state.seat, bridge.state.view.size);
    });
    onSeenEvent(bridge, ({ type, seat }) => {
      if (bridge.state.settings.mode !== 'party' || seat === bridge.state.seat)
        bridge.sound(SOUNDS[type]);
    });
    bridge.onAction((action, pressed) => {
      const input = inputFor(action, pressed);
      if (input) bridge.send(input);
    });
  },
};

export default client;
