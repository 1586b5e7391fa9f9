import { findGame, loadGameClient } from '../../catalogue/games.svelte.ts';
import type { Look } from '../../stage/babylon-stage.ts';

/** Does the slow part of showing a game beforehand, so that none of it eats into the countdown. */
export async function prepareGame(gameId: string, look: Look): Promise<void> {
  const [client, { warmUp }] = await Promise.all([
    loadGameClient(gameId),
    import('./warm-up.ts'),
    import('./game-screen.svelte'),
  ]);
  const game = findGame(gameId);
  if (game && !document.hidden) await warmUp(client, game.manifest.metadata.maxPlayers, look);
}
