// Runs in the page, beside the built client.
import type { Frame } from '#shared/bridge/stage';
import { pongPlayer, snakePlayer, type Hand } from './scripted-players.ts';

/** Either game's player. The page shows one game, so every frame is of that one. */
interface Player {
  see(frame: Frame<object>): void;
}

const hand: Hand = {
  key(type, code) {
    queueMicrotask(() => dispatchEvent(new KeyboardEvent(type, { code, cancelable: true })));
  },
  chance: Math.random,
};

globalThis.playScripted = (game, lastTick) => {
  globalThis.observations = { frames: 0, keys: [], moves: [], corrections: [] };
  const player: Player = { see: (game === 'snake' ? snakePlayer : pongPlayer)(observations, hand) };
  globalThis.watchFrame = (frame, { phase, tick }) => {
    if (phase !== 'playing' || tick > lastTick) return;
    observations.frames++;
    player.see(frame);
  };
};
