import type { Bot, BotLevel, BotOptions } from './bot.ts';
import type { Random } from './random.ts';
import type { GameEvent, Refusal, Rules } from './rules.ts';

/** What a loadout is chosen for. */
export interface LoadoutTerms<Settings = unknown, Content = unknown> {
  settings: Settings;
  content: Content;
  /** The level, when the seat is a bot's. */
  bot?: BotLevel;
  /** For picking a default. */
  random: Random;
}

export type LoadoutChoice<Loadout = unknown> = { loadout: Loadout } | { refusal: Refusal };

/** Rules with the bots that play them: all that it takes to run a match, on a server or in a page. */
export interface Game<
  Settings = unknown,
  State = unknown,
  Input = unknown,
  View extends object = object,
  Event extends GameEvent = GameEvent,
> {
  rules: Rules<Settings, State, Input, View, Event>;
  createBot(options: BotOptions<Settings>): Bot<Input, View>;
  /** The content that ships with the game. A server's handler may load other content in its place. */
  content?: unknown;
  /**
   * Checks what a seat asks to bring, which is untrusted, and gives what goes into the config. A seat
   * that asks for nothing gets a default, under any valid settings.
   */
  chooseLoadout?(request: unknown, terms: LoadoutTerms<Settings>): LoadoutChoice;
}
