import { at } from '#shared/kit/at';
import { playBotMatch } from '#shared/kit/bot-seats';
import type { Game } from '#shared/kit/game';
import { PRESET_NAMES } from '../rules/rules-config.ts';
import { game } from '../server/bot/index.ts';

const MATCHES_PER_PRESET = 20;
/** Each call's best time of this many is kept, which leaves out warming up and other programs. */
const REPEATS = 3;

/** The milliseconds of every call to the hard bots of one seeded match. */
function timeCalls(preset: string, seed: number): number[] {
  const times: number[] = [];
  const untimed: Game = game;
  const timed: Game = {
    ...untimed,
    createBot(options) {
      const bot = untimed.createBot(options);
      return {
        act(views) {
          const start = performance.now();
          const input = bot.act(views);
          times.push(performance.now() - start);
          return input;
        },
      };
    },
  };
  playBotMatch(timed, { seed, levels: ['hard', 'hard'], settings: { preset } });
  return times;
}

function timePass(): number[] {
  return PRESET_NAMES.flatMap((preset) =>
    Array.from({ length: MATCHES_PER_PRESET }, (_, seed) => timeCalls(preset, seed)).flat(),
  );
}

const passes = Array.from({ length: REPEATS }, timePass);
const times = at(passes, 0)
  .map((_, call) => Math.min(...passes.map((pass) => at(pass, call))))
  .sort((one, other) => one - other);
const ms = (share: number): string => at(times, Math.round(share * (times.length - 1))).toFixed(3);
console.log(
  `${times.length} calls to the hard bot: median ${ms(0.5)} ms, 99% within ${ms(0.99)} ms, longest ${ms(1)} ms`,
);
