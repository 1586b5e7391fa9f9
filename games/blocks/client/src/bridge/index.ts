import type { GameClient } from '#shared/bridge/game-client';
import { rules } from '../../../rules/index.ts';
import type {
  BlocksEvent,
  BlocksInput,
  BlocksSettings,
  BlocksState,
} from '../../../rules/types.ts';
import type { BlocksView } from '../../../rules/view.ts';
import { createBot } from '../../../server/bot/index.ts';
import Overlay from '../components/overlay.svelte';
import { keyMoment } from '../lib/call-outs.ts';
import { actions } from '../lib/controls.ts';
import { onCue } from '../lib/cues.ts';
import { drawBlocks } from '../lib/draw/draw-blocks.ts';
import { joinInputs, justLocked } from '../lib/inputs.ts';
import { layoutOf } from '../lib/layout.ts';
import { soundOf } from '../lib/sounds.ts';
import { steer } from './steer.ts';

const client: GameClient<BlocksSettings, BlocksState, BlocksInput, BlocksView, BlocksEvent> = {
  rules,
  createBot,
  actions,
  Overlay,
  scoreboard: ({ wells }) => wells.map(({ score, out }) => ({ score, out })),
  keyMoment,
  joinInputs,
  isSettled: justLocked,
  connect(bridge) {
    const { stage, state } = bridge;
    const show = drawBlocks(stage, layoutOf(state.view.wells.length, state.seat));
    onCue(bridge, (cue) => {
      show(cue);
      const sound = soundOf(cue, state.seat);
      if (sound) bridge.sound(sound);
    });
    steer(bridge);
  },
};

export default client;
