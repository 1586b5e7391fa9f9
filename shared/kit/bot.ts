import type { Random } from './random.ts';
import type { Views } from './rules.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A player made of code. It sees what a person in its seat would, and sends the same inputs. */
export interface Bot<Input = unknown, View = unknown> {
  /**
   * Called before every tick; in a turn-based game, at each step while the match waits for its
   * seat. It runs on the thread that ticks every room, so a long search does a slice of its work and
   * returns nothing until it is done. It may remember things, but must cope with starting mid-match.
   */
  act(views: Views<View>): Input | undefined;
}

export interface BotOptions<Settings = unknown, Content = unknown, Loadout = unknown> {
  level: BotLevel;
  seat: number;
  settings: Settings;
  /** Each seat's team, in a match between teams. */
  teams?: readonly number[];
  content?: Content;
  /** The seat's own. */
  loadout?: Loadout;
  /** The bot's own stream, never the match's. */
  random: Random;
}
