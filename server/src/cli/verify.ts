import { paceOf } from '#shared/kit/pace';
import type { Replay } from '#shared/protocol/matches';
import { ReplayFault } from '#shared/replay/faults';
import { gameOfReplay, packageOfReplay, parseReplay } from '#shared/replay/parse-replay';
import { MAX_REPLAY_BYTES, readReplayFile } from '#shared/replay/read-file';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { SUBJECTS } from '#server/main';
import { databaseOptionsOf } from '#server/platform/database/database';
import { printable } from '#server/platform/logging/logger';
import { readSettings } from '#server/platform/settings/settings';
import { discoverGames, type InstalledGame } from '#server/records/games/catalog';
import { installedIn, withDatabase } from './games.ts';
import { readBounded } from './read-bounded.ts';

function describe(replay: Replay, { manifest, handler }: InstalledGame): string {
  const { result, ticks, commands } = replay;
  const seconds = (ticks / paceOf(handler.rules).ticksPerSecond).toFixed(1);
  const standings = result.abandoned
    ? ['  Abandoned, with no places']
    : result.players
        .toSorted((one, other) => Number(one.place) - Number(other.place))
        .map(
          ({ place, username, score }) => `  ${String(place)}. ${printable(username)}: ${score}`,
        );
  return [
    `${manifest.metadata.title}, rules version ${replay.version}, match ${replay.id}`,
    `Played at ${result.startedAt}: ${seconds} s, ${ticks} ticks, ${commands.length} commands`,
    ...standings,
    `Seed       ${replay.seed}`,
    `Seed hash  ${replay.seedHash}`,
    'Verified: the seed matches its hash, the moves lead to this result, and the checksum holds.',
  ].join('\n');
}

/** Plays a replay file again and says what it holds. Throws when anything is wrong with it. */
export async function verify(path: string): Promise<string> {
  const data = await readReplayFile(new Uint8Array(await readBounded(path, MAX_REPLAY_BYTES)));
  const id = gameOfReplay(data);
  const hash = packageOfReplay(data);
  // An added game is in the database that the settings name.
  const game = hash
    ? await withDatabase(databaseOptionsOf(readSettings(), SUBJECTS), async (database) =>
        (await installedIn(database)).version(id, hash).catch(() => undefined),
      )
    : (await discoverGames()).find(({ manifest }) => manifest.id === id);
  if (!game) throw new ReplayFault('unknown_game', { game: id });
  const { rules } = game.handler;
  const replay = finish(parseReplay(data, { rules, metadata: game.manifest.metadata }));
  finish(verifyReplay(replay, rules));
  return describe(replay, game);
}
