import { BotSeats, setUpBotMatch } from '../bot-seats.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import { playRecord } from '../playback.ts';
import { SeededRandom, seedFrom } from '../random.ts';
import { outcomeProblem } from './endings.ts';
import type { Problem } from './failure.ts';
import type { Trial } from './trials.ts';

function timeOutProblem(match: Match, seat: number): Problem {
  const waits = match.waits();
  if (waits.length === 0) return 'The match is not over, yet it waits on nobody.';
  if (!waits.every(({ seconds }) => seconds > 0)) return 'A timer has no seconds to run.';
  const wait = waits.find((one) => one.seat === seat);
  if (!wait) return undefined;
  match.timeOut(seat);
  return match.waits().some((one) => one.seat === seat && one.key === wait.key)
    ? `Seat ${seat} timed out, and the match still waits on "${wait.key}". Pass, or take a default.`
    : undefined;
}

/** One seat never moves, while bots play the others. */
function checkIdleSeat(game: Game, trial: Trial, idle: number): Problem {
  const { match } = setUpBotMatch(game, trial);
  const levels = trial.levels.map((level, seat) => (seat === idle ? undefined : level));
  const bots = new BotSeats(game, match, levels, (seat) => new SeededRandom(seedFrom(seat)));
  while (!match.outcome) {
    const problem = timeOutProblem(match, idle) ?? bots.act()[0]?.message;
    if (problem) return `At tick ${match.tick}: ${problem}`;
    match.step();
  }
  if (playRecord(game.rules, match.record()).checksum() !== match.checksum()) {
    return 'A match with timeouts replays differently.';
  }
  return outcomeProblem(match);
}

/** A turn-based match always waits on someone, and moves on when their time runs out. */
export function checkTimeouts(game: Game, trial: Trial): Problem {
  if (game.rules.ticksPerSecond > 0) return undefined;
  return trial.levels.map((_, seat) => checkIdleSeat(game, trial, seat)).find(Boolean);
}
