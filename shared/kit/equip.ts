import type { BotLevel } from './bot.ts';
import type { Game } from './game.ts';
import { configFor } from './match.ts';
import type { Random } from './random.ts';
import type { Config } from './rules.ts';

export interface Lineup {
  /** A bot's level, or the loadout that a person asked for, if any. */
  seats: readonly { bot?: BotLevel; loadout?: unknown }[];
  settings?: unknown;
  timeLimit?: number;
  /** Each seat's. */
  teams?: number[];
  /** The game's own by default. */
  content?: unknown;
}

/**
 * The config of a new match, with its content and each seat's loadout. Throws when a loadout is
 * refused, so check people's with `game.chooseLoadout` first.
 *
 * @param random picks default loadouts; never the match's own stream
 */
export function equip(game: Game, lineup: Lineup, random: Random): Config {
  const config = configFor(game.rules, lineup.seats.length, lineup);
  const content = lineup.content ?? game.content;
  if (content !== undefined) config.content = content;
  if (!game.chooseLoadout) return config;
  config.loadouts = [];
  for (const { bot, loadout } of lineup.seats) {
    const choice = game.chooseLoadout(loadout, { settings: config.settings, content, bot, random });
    if ('refusal' in choice) throw new Error(`A loadout is refused: ${choice.refusal.message}`);
    config.loadouts.push(choice.loadout);
  }
  return config;
}
