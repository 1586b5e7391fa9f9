import { ReplayFault } from '#shared/replay/faults';
import { gameOfReplay, packageOfReplay, parseReplay } from '#shared/replay/parse-replay';
import { MAX_REPLAY_BYTES, readReplayFile } from '#shared/replay/read-file';
import { findGame, loadGameClient } from '../catalogue/games.svelte.ts';
import { clientRefusal, Failure } from '../net/failure.ts';
import { indexReplay } from './replay-index.ts';
import { ReplayPlayer } from './replay-player.ts';
import { sliced } from './sliced.ts';

/** One byte more than a replay may have is enough to tell that a file is too large. */
export async function readChosenFile(file: Blob): Promise<unknown> {
  return readReplayFile(new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()));
}

/** Verifies a replay's JSON and readies it for playing. Rejects with `ReplayFault` or `Failure`. */
export async function openReplay(data: unknown, signal: AbortSignal): Promise<ReplayPlayer> {
  const game = gameOfReplay(data);
  const metadata = findGame(game)?.manifest.metadata;
  if (!metadata) throw new ReplayFault('unknown_game', { game });
  const client = await loadGameClient(game, packageOfReplay(data)).catch((cause: unknown) => {
    throw new Failure(clientRefusal('unreachable'), { cause });
  });
  const replay = await sliced(parseReplay(data, { rules: client.rules, metadata }), signal);
  return new ReplayPlayer(replay, client.rules, await sliced(indexReplay(replay, client), signal));
}

/** A replay that no server has: a file, or a practice match. */
export interface OpenedReplay {
  data: unknown;
  fileName: string;
}
