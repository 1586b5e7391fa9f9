import type { Match } from '../kit/match.ts';
import { Playback, RecordError } from '../kit/playback.ts';
import { hashSeed } from '../kit/random.ts';
import type { Rules } from '../kit/rules.ts';
import type { Replay } from '../protocol/matches.ts';
import { ReplayFault } from './faults.ts';
import type { Work } from './parse-replay.ts';
import { replayChecksum } from './replay-checksum.ts';

function checkOrder({ commands, ticks }: Replay): void {
  const index = commands.findIndex(
    ({ tick }, place) => tick < (commands[place - 1]?.tick ?? 0) || tick > ticks,
  );
  if (index >= 0) throw new ReplayFault('reordered_command', { number: index + 1 });
}

function open(rules: Rules, replay: Replay): Playback {
  try {
    return new Playback(rules, replay);
  } catch {
    // The rules themselves throw at a number of seats that they cannot set up.
    throw new ReplayFault('bad_field', { field: 'config' });
  }
}

function step(playback: Playback): void {
  try {
    playback.step();
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    if (playback.match.outcome) throw new ReplayFault('wrong_result');
    throw new ReplayFault('refused_command', { number: playback.commandsPlayed + 1 });
  }
}

function endsAsStated({ outcome }: Match, { result: { players, abandoned } }: Replay): boolean {
  return (
    outcome?.length === players.length &&
    outcome.every(({ place, score }, seat) => {
      const stated = players[seat];
      return stated?.score === score && (abandoned ?? stated.place === place);
    })
  );
}

/**
 * Plays a replay through, and checks its seed, commands, result and checksum. Throws `ReplayFault`.
 *
 * @param watch sees the match as it is set up, and after each step
 */
export function* verifyReplay(
  replay: Replay,
  rules: Rules,
  watch: (match: Match) => void = (match) => void match.takeEvents(),
): Work<void> {
  if (hashSeed(replay.seed) !== replay.seedHash) throw new ReplayFault('wrong_seed');
  checkOrder(replay);
  const playback = open(rules, replay);
  watch(playback.match);
  while (!playback.done) {
    step(playback);
    watch(playback.match);
    yield;
  }
  if (!endsAsStated(playback.match, replay)) throw new ReplayFault('wrong_result');
  if (replayChecksum(replay) !== replay.checksum) throw new ReplayFault('wrong_checksum');
}

/** Does all of the work at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
