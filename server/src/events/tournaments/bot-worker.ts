import { parentPort } from 'node:worker_threads';
import { setUpBotMatch, type BotMatchOptions } from '#shared/kit/bot-seats';
import type { Game } from '#shared/kit/game';
import { BOT_PAUSE_MS } from '#shared/kit/hosted-match';
import type { MatchRecord } from '#shared/kit/record';
import type { Outcome } from '#shared/kit/rules';
import { lowerPriority } from '#server/platform/jobs/start-worker';
import { asGame, loadGame, type InstalledGame } from '#server/records/games/catalog';
import { runBundle } from '#server/records/games/load-package';

/** `seed` is the match's id. */
export type BotMatch = BotMatchOptions & {
  game: string;
  seed: string;
  packed?: InstalledGame['packed'];
  manifest: unknown;
};
type Request = { match: BotMatch; ms: number } | { forget: string };
export type BotEnding = {
  outcome: Outcome;
  lastedMs: number;
  record: MatchRecord;
  package?: string;
};
/** With no ending, the match goes on. It is null when the game threw. */
export type SliceEnd = { ending?: BotEnding | null; error?: unknown };

const begun = new Map<string, ReturnType<typeof setUpBotMatch>>();

async function handlerFor({ game, manifest, packed }: BotMatch): Promise<Game> {
  return (packed ? asGame(game, manifest, runBundle(packed.code, game)) : await loadGame(game))
    .handler;
}

async function play(options: BotMatch, ms: number): Promise<SliceEnd> {
  try {
    const { match, bots } =
      begun.get(options.seed) ?? setUpBotMatch(await handlerFor(options), options);
    const end = performance.now() + ms;
    begun.set(options.seed, { match, bots });
    while (!match.outcome && performance.now() < end) {
      bots.act();
      match.step();
      match.takeEvents();
    }
    const { outcome, pace, tick, commandCount } = match;
    const lastedMs = pace.turnBased
      ? Math.min(commandCount * BOT_PAUSE_MS, match.config.timeLimit * 1000)
      : tick * pace.stepMs;
    return {
      ending: outcome && {
        outcome,
        lastedMs,
        record: match.record(),
        package: options.packed?.hash,
      },
    };
  } catch (error) {
    return { ending: null, error };
  }
}

lowerPriority();
parentPort?.on('message', (request: Request) => {
  if ('forget' in request) begun.delete(request.forget);
  else void play(request.match, request.ms).then((end) => parentPort?.postMessage(end));
});
