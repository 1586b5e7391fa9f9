import type { GameClient, Sound } from 'arcadehub/kit';
import { scoreOf, TURNS, type Field } from '../../../rules/field.ts';
import { rules, type Input, type Settings, type Splash, type State } from '../../../rules/index.ts';
import { createBot } from '../../../server/bot/index.ts';
import Overlay from '../components/overlay.svelte';
import { actions } from '../lib/controls.ts';
import { drawField, drawSplash } from '../lib/draw/field.ts';

const CHIME: Sound = { volume: 0.7, notes: [{ wave: 'sine', pitch: 72, slide: 12, seconds: 0.3 }] };

const client: GameClient<Settings, State, Input, Field, Splash> = {
  rules,
  createBot,
  actions,
  Overlay,
  scoreboard: (field) =>
    field.runners.map(({ out }, seat) => ({ score: scoreOf(field, seat), out })),
  keyMoment: ({ seat }) => ({ label: 'moments.splash', seat }),
  connect(bridge) {
    drawField(bridge.stage);
    bridge.onEvent((splash) => {
      drawSplash(bridge.stage, splash);
      bridge.sound(CHIME);
    });
    bridge.onAction((action, pressed) => {
      const turn = TURNS.find((each) => each === action);
      if (pressed && turn) bridge.send({ turn });
    });
  },
};
export default client;
