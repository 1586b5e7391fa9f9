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
  globalThis.sightings = { frames: 0, keys: [], deeds: [], corrections: [] };
  const player: Player = { see: (game === 'snake' ? snakePlayer : pongPlayer)(sightings, hand) };
  globalThis.watchFrame = (frame, { phase, tick }) => {
    if (phase !== 'playing' || tick > lastTick) return;
    sightings.frames++;
    player.see(frame);
  };
};
