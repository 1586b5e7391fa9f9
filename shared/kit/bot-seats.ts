import type { Bot, BotLevel } from './bot.ts';
import type { Game } from './game.ts';
import { configFor, Match } from './match.ts';
import { SeededRandom, seedFrom, type Random } from './random.ts';
import type { Refusal } from './rules.ts';

/** The bots that sit in one match. */
export class BotSeats {
  private readonly bots: { seat: number; bot: Bot }[];

  /** @param levels one per seat; `undefined` where a person sits */
  constructor(
    game: Game,
    private readonly match: Match,
    levels: readonly (BotLevel | undefined)[],
    randomFor: (seat: number) => Random,
  ) {
    const { settings } = match.config;
    this.bots = levels.flatMap((level, seat) =>
      level
        ? [{ seat, bot: game.createBot({ level, seat, settings, random: randomFor(seat) }) }]
        : [],
    );
  }

  /**
   * Lets each bot give its input for the coming tick. All decide before any input is applied, so a
   * later seat learns nothing from an earlier one.
   *
   * @returns the refusals, of which a sound bot earns none
   */
  act(): Refusal[] {
    const { match } = this;
    if (match.outcome) return [];
    return this.bots
      .filter(({ seat }) => match.isSeated(seat))
      .map(({ seat, bot }) => ({ seat, input: bot.act(match.views()) }))
      .flatMap(({ seat, input }) =>
        input === undefined || match.outcome ? [] : (match.submit(seat, input) ?? []),
      );
  }
}

export interface BotMatchOptions {
  /** One per seat. */
  levels: readonly BotLevel[];
  /** Any label; the same one gives the same match. */
  seed: string | number;
  settings?: unknown;
  timeLimit?: number;
}

/** A seeded match among bots that has not begun. */
export function setUpBotMatch(
  game: Game,
  options: BotMatchOptions,
): { match: Match; bots: BotSeats } {
  const { levels, seed } = options;
  const config = configFor(game.rules, levels.length, options);
  const match = new Match(game.rules, config, new SeededRandom(seedFrom(seed)));
  const randomFor = (seat: number): Random =>
    new SeededRandom(seedFrom(`${String(seed)}/bot ${String(seat)}`));
  return { match, bots: new BotSeats(game, match, levels, randomFor) };
}

/** Plays a seeded match among bots to its end. Throws when a bot is refused. */
export function playBotMatch(game: Game, options: BotMatchOptions): Match {
  const { match, bots } = setUpBotMatch(game, options);
  while (!match.outcome) {
    const [refusal] = bots.act();
    if (refusal)
      throw new Error(`A bot was refused at tick ${String(match.tick)}: ${refusal.message}`);
    match.step();
  }
  return match;
}
