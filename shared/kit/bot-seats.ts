import type { Bot, BotLevel } from './bot.ts';
import { equip } from './equip.ts';
import type { Game } from './game.ts';
import { Match } from './match.ts';
import { SeededRandom, seedFrom, type Random } from './random.ts';
import type { Refusal } from './rules.ts';

/** The bots that sit in one match. */
export class BotSeats {
  private readonly bots: { seat: number; bot: Bot }[];

  /**
   * @param levels one per seat; `undefined` where a person sits
   * @param pauseMs how long a turn-based match rests before each bot's move
   */
  constructor(
    game: Game,
    private readonly match: Match,
    levels: readonly (BotLevel | undefined)[],
    randomFor: (seat: number) => Random,
    private readonly pauseMs = 0,
  ) {
    const { settings, teams, content, loadouts } = match.config;
    this.bots = levels.flatMap((level, seat) =>
      level
        ? [
            {
              seat,
              bot: game.createBot({
                level,
                seat,
                settings,
                teams,
                content,
                loadout: loadouts?.[seat],
                random: randomFor(seat),
              }),
            },
          ]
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
    if (match.outcome || this.bots.length === 0) return [];
    return this.due()
      .map(({ seat, bot }) => ({ seat, input: bot.act(match.views(seat)) }))
      .flatMap(({ seat, input }) =>
        input === undefined || match.outcome ? [] : (match.submit(seat, input) ?? []),
      );
  }

  /** In a turn-based match one bot moves at a time, since its move may change what the next can do. */
  private due(): { seat: number; bot: Bot }[] {
    const { match } = this;
    if (!match.pace.turnBased) return this.bots.filter(({ seat }) => match.isSeated(seat));
    if (match.tick - match.lastCommandTick < this.pauseMs) return [];
    const waits = match.waits();
    return this.bots.filter(({ seat }) => waits.some((wait) => wait.seat === seat)).slice(0, 1);
  }
}

export interface BotMatchOptions {
  /** One per seat. */
  levels: readonly BotLevel[];
  /** Any label; the same one gives the same match. */
  seed: string | number;
  settings?: unknown;
  timeLimit?: number;
  teams?: number[];
  /** What each seat asks to bring; the game's default when left out. */
  loadouts?: readonly unknown[];
}

/** A seeded match among bots that has not begun. */
export function setUpBotMatch(
  game: Game,
  options: BotMatchOptions,
): { match: Match; bots: BotSeats } {
  const { levels, seed } = options;
  const seats = levels.map((bot, seat) => ({ bot, loadout: options.loadouts?.[seat] }));
  const lots = new SeededRandom(seedFrom(`${String(seed)}/loadouts`));
  const config = equip(game, { ...options, seats }, lots);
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
