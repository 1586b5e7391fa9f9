import type { GameClient } from '#shared/bridge/game-client';
import { at } from '#shared/kit/at';
import { rules } from '../../../rules/index.ts';
import type { PongEvent, PongInput, PongSettings, PongState } from '../../../rules/types.ts';
import type { PongView } from '../../../rules/view.ts';
import { createBot } from '../../../server/bot/index.ts';
import Overlay from '../components/overlay.svelte';
import { actions, steer } from '../lib/controls.ts';
import { drawPong } from '../lib/draw/draw-pong.ts';
import { heightAt } from '../lib/draw/world.ts';
import { HeldMove } from '../lib/held-move.ts';
import { SOUNDS } from '../lib/sounds.ts';
import { justReturned } from '../lib/interpolate.ts';
import { onSeenEvent } from '../lib/seen-events.ts';

const client: GameClient<PongSettings, PongState, PongInput, PongView, PongEvent> = {
  rules,
  createBot,
  actions,
  Overlay,
  scoreboard: ({ paddles }) => paddles.map(({ score }) => ({ score, out: false })),
  keyMoment: (event) =>
    event.type === 'point' ? { label: 'moments.point', seat: event.seat } : undefined,
  isSettled: justReturned,
  connect(bridge) {
    onSeenEvent(bridge, drawPong(bridge.stage, bridge.state.view));
    onSeenEvent(bridge, ({ type }) => {
      bridge.sound(SOUNDS[type]);
    });
    const held = new HeldMove(bridge.send.bind(bridge));
    bridge.onAction(steer(held.send.bind(held)));
    let target: number | undefined;
    bridge.onPointer(({ y }) => {
      const to = heightAt(y);
      if (held.move === 0 && to !== target) bridge.send({ to: (target = to) });
    });
    bridge.stage.onFrame(({ current, deltaMs }) => {
      const { seat, phase } = bridge.state;
      if (phase !== 'playing') held.rest();
      else if (seat !== undefined) held.check(at(current.paddles, seat).move, deltaMs);
    });
  },
};

export default client;
