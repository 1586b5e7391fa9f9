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
  while (!match.outcome) {
    await setImmediate(undefined, { signal });
    const end = performance.now() + SLICE_MS;
    do {
      bots.act();
      match.step();
    } while (performance.now() < end && !match.outcome);
  }
  return match.outcome;
}
