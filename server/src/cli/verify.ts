import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Replay } from '#shared/protocol/matches';
import { ReplayFault } from '#shared/replay/faults';
import { MOST_REPLAY_BYTES } from '#shared/replay/file-text';
import { gameOfReplay, parseReplay } from '#shared/replay/parse-replay';
import { readReplayFile } from '#shared/replay/read-file';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { discoverGames, type InstalledGame } from '../games/catalog.ts';

const READ_PROBLEMS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You have no permission to read this file.',
};

/** Reads one byte more than a replay may have, which is enough to tell that it is too large. */
async function readBounded(path: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await buffer(createReadStream(path, { end: MOST_REPLAY_BYTES })));
  } catch (cause) {
    const code = typeof cause === 'object' && cause && 'code' in cause ? String(cause.code) : '';
    throw new Error(READ_PROBLEMS[code] ?? `This file cannot be read (${code}).`, { cause });
  }
}

/** A name from a file must not steer the terminal. */
const printable = (text: string): string => text.normalize().replace(/\p{Cc}/gu, '\uFFFD');

function describe(replay: Replay, { manifest, handler }: InstalledGame): string {
  const { result, ticks, commands } = replay;
  const seconds = (ticks / handler.rules.ticksPerSecond).toFixed(1);
  const standings = result.players
    .toSorted((one, other) => one.place - other.place)
    .map(({ place, username, score }) => `  ${place}. ${printable(username)}: ${score}`);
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
  const data = await readReplayFile(await readBounded(path));
  const id = gameOfReplay(data);
  const game = (await discoverGames()).find(({ manifest }) => manifest.id === id);
  if (!game) throw new ReplayFault('unknown_game', { game: id });
  const { rules } = game.handler;
  const replay = finish(parseReplay(data, { rules, metadata: game.manifest.metadata }));
  finish(verifyReplay(replay, rules));
  return describe(replay, game);
}
