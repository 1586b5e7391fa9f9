import { playBotMatch } from '../kit/bot-seats.ts';
import type { Game } from '../kit/game.ts';
import type { Replay } from '../protocol/matches.ts';
import { replayChecksum } from './replay-checksum.ts';

const ID = '5f0c7a52-93d1-4c6e-8a34-0b7e21d9c4f8';
const NAMES = ['Zoë', 'Ada'];

/** For tests: the replay of a match of two, as a server would give it. */
export function testReplay(game: Game, timeLimit = 20): Replay {
  const match = playBotMatch(game, { levels: ['normal', 'easy'], seed: 'replay', timeLimit });
  const players = (match.outcome ?? []).map((standing, seat) => ({
    username: NAMES[seat] ?? '',
    bot: null,
    deleted: false,
    ...standing,
    eloBefore: null,
    eloAfter: null,
    achievements: [],
  }));
  const times = { startedAt: '2026-01-02T10:00:00.000Z', endedAt: '2026-01-02T10:00:20.000Z' };
  const result = { id: ID, game: game.rules.id, rated: false, ...times, players };
  const replay = { ...match.record(), id: ID, seedHash: match.seedHash, result };
  return { ...replay, checksum: replayChecksum(replay) };
}
