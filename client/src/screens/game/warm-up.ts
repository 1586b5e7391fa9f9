import type { GameClient } from '#shared/bridge/game-client';
import { equip } from '#shared/kit/equip';
import { Match } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { tGame } from '../../locales/translate.svelte.ts';
import { createBridge } from '../../play/match-bridge.ts';
import { BabylonStage, type Look } from '../../stage/babylon-stage.ts';

const SIZE_PX = 64;
/** A hidden tab draws no frames, and must not be kept from its match by that. */
const TIMEOUT_MS = 5000;

/** Draws a game's first moment out of sight, so that its engine and shaders are ready. */
export async function warmUp(client: GameClient, seats: number, look: Look): Promise<void> {
  const host = document.body.appendChild(document.createElement('div'));
  Object.assign(host.style, { position: 'fixed', top: '0', visibility: 'hidden' });
  host.style.width = host.style.height = `${SIZE_PX}px`;
  let stage: BabylonStage<object> | undefined;
  try {
    stage = new BabylonStage<object>(host, look);
    await drawUntilReady(stage, client, seats);
  } catch {
    // The game screen will meet the same trouble, and has the words for it.
  } finally {
    stage?.dispose();
    host.remove();
  }
}

function drawUntilReady(
  stage: BabylonStage<object>,
  client: GameClient,
  seats: number,
): Promise<void> {
  const { rules } = client;
  const random = new SeededRandom(seedFrom('warm-up'));
  const config = equip(client, { seats: Array.from({ length: seats }, () => ({})) }, random);
  const view = new Match(rules, config, random).view();
  const { bridge } = createBridge({
    stage,
    t: tGame(rules.id),
    send: () => undefined,
    sound: () => undefined,
    preference: ({ normal }) => normal,
    state: {
      mode: 'spectating',
      phase: 'countdown',
      tick: 0,
      seat: undefined,
      seats: Array.from({ length: seats }, () => ({ name: '', bot: true, connected: true })),
      settings: config.settings,
      view,
      private: undefined,
      content: config.content,
      secondsLeft: [],
    },
  });
  client.connect(bridge);
  stage.arrange({ width: SIZE_PX, height: SIZE_PX, covered: [] });

  return new Promise((resolve, reject) => {
    setTimeout(resolve, TIMEOUT_MS);
    stage.scene.onAfterRenderObservable.add((scene) => {
      if (scene.isReady()) resolve();
    });
    stage.run(() => ({ previous: view, current: view, alpha: 1, deltaMs: 0 }), reject);
  });
}
