import { EngineStore } from '@babylonjs/core/Engines/engineStore.js';
import { Effect } from '@babylonjs/core/Materials/effect.js';
import { SetMissingSideEffectWarningsEnabled } from '@babylonjs/core/Misc/devTools.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Engine } from './engine.ts';

export class NoWebGl extends Error {
  override name = 'NoWebGl';
}

export interface Screen {
  engine: Engine;
  canvas: HTMLCanvasElement;
}

/**
 * An engine with no scene, and its canvas. Browsers allow few contexts and a new one compiles every
 * shader again, so the last match's is used if it will do. Any other idle one is given up.
 *
 * @throws NoWebGl
 */
export function borrowScreen(antialias: boolean): Screen {
  let found: Screen | undefined;
  for (const engine of EngineStore.Instances.filter(({ scenes }) => scenes.length === 0)) {
    const canvas = engine.getRenderingCanvas();
    const context = canvas?.getContext('webgl2') ?? canvas?.getContext('webgl');
    const suits =
      context?.isContextLost() === false && engine.getCreationOptions().antialias === antialias;
    if (!found && suits && canvas && engine instanceof Engine) found = { engine, canvas };
    else engine.dispose();
  }
  return found ?? openScreen(antialias);
}

function openScreen(antialias: boolean): Screen {
  SetMissingSideEffectWarningsEnabled(import.meta.env.DEV);
  Logger.LogLevels = Logger.WarningLogLevel;
  // Compiled shaders outlive the scene that asked for them.
  Effect.PersistentMode = true;
  const canvas = document.createElement('canvas');
  const options = { antialias, alpha: false, stencil: false, canvasTabIndex: 0 };
  const before = EngineStore.Instances.length;
  try {
    const engine = new Engine(canvas, antialias, { ...options, loseContextOnDispose: true });
    return { engine, canvas };
  } catch (cause) {
    // An engine lists itself before it asks for a context.
    EngineStore.Instances.length = before;
    throw new NoWebGl('WebGL could not be started.', { cause });
  }
}
