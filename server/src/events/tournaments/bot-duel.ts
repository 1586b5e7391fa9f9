import { setImmediate } from 'node:timers/promises';
import { setUpBotMatch, type BotMatchOptions } from '#shared/kit/bot-seats';
import type { Game } from '#shared/kit/game';
import type { Outcome } from '#shared/kit/rules';

/** How long a duel may hold the thread that ticks every room. */
const SLICE_MS = 2;

/** Plays two bots against each other with no room, in slices, so that nobody waits on them for long. */
export async function duel(
  game: Game,
  options: BotMatchOptions,
  signal: AbortSignal,
): Promise<Outcome> {
  const { match, bots } = setUpBotMatch(game, options);
  let sliceEnd = 0;
  while (!match.outcome) {
    if (performance.now() >= sliceEnd) {
      await setImmediate(undefined, { signal });
      sliceEnd = performance.now() + SLICE_MS;
    }
    bots.act();
    match.step();
  }
  return match.outcome;
}
