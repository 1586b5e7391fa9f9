import { loadGameClient } from '../catalogue/games.svelte.ts';
import { clientRefusal, Failure } from '../net/failure.ts';

let hasWebGl = false;

/** Call before a player queues or takes a seat. A turn-based game can be played with no WebGL. */
export async function refuseIfUndrawable(gameOf: () => string | Promise<string>): Promise<void> {
  if (hasWebGl) return;
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  hasWebGl = context !== null;
  if (!hasWebGl && (await loadGameClient(await gameOf())).rules.ticksPerSecond > 0)
    throw new Failure(clientRefusal('no_webgl'));
}
