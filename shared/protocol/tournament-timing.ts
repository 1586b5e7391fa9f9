import type { Rules } from '../kit/rules.ts';
import type { TournamentFormat } from './tournaments.ts';

export const DEFAULT_ARENA_MINUTES = 20;
/** How long an arena leaves a result up before it pairs its players again. */
export const ARENA_RESULT_MS = 3000;
/** From this many wins in a row, an arena doubles the points. */
export const STREAK_WINS = 2;
/** For the countdown, the result and the way to the next room. */
const CHANGEOVER_SECONDS = 15;
const LIMIT_STEP_SECONDS = 15;

type Game = Pick<Rules, 'ticksPerSecond' | 'defaultTimeLimit'>;

export function defaultFormat({ ticksPerSecond }: Game): TournamentFormat {
  return ticksPerSecond === 0 ? 'swiss' : 'single_elimination';
}

/** Whoever has not come to their room by then forfeits. */
export function arrivalSeconds(format: TournamentFormat): number {
  return format === 'arena' ? 15 : 60;
}

/** One more than a knockout has, and no more than a round robin. */
export function defaultRounds(entrants: number): number {
  return Math.min(entrants - 1, Math.ceil(Math.log2(entrants)) + 1);
}

/** Seconds that give everyone at least eight matches, or four of a turn-based game. */
export function arenaTimeLimit(game: Game, minutes: number): number {
  const seconds = (minutes * 60) / (game.ticksPerSecond === 0 ? 4 : 8);
  const steps = Math.max(1, Math.floor(seconds / LIMIT_STEP_SECONDS));
  return Math.min(game.defaultTimeLimit, steps * LIMIT_STEP_SECONDS);
}

interface Event {
  format: TournamentFormat;
  entrants: number;
  bestOf: number;
  timeLimit: number;
  minutes: number;
  rounds?: number;
}

/** How long an event takes when every round has a match that runs to its time limit. */
export function longestMinutes({
  format,
  entrants,
  bestOf,
  timeLimit,
  minutes,
  rounds,
}: Event): number {
  if (format === 'arena') return minutes;
  const depth = Math.ceil(Math.log2(entrants));
  const count = {
    single_elimination: depth,
    double_elimination: 2 * depth + 1,
    round_robin: entrants - 1 + (entrants % 2),
    swiss: rounds ?? defaultRounds(entrants),
  }[format];
  return Math.ceil((count * bestOf * (timeLimit + CHANGEOVER_SECONDS)) / 60);
}
