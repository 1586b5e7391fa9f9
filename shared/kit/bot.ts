import type { Random } from './random.ts';
import type { Views } from './rules.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A player made of code. It sees what a person in its seat would, and sends the same inputs. */
export interface Bot<Input = unknown, View = unknown> {
  /** Called before every tick. It may remember things, but must cope with starting mid-match. */
  act(views: Views<View>): Input | undefined;
}

export interface BotOptions<Settings = unknown> {
  level: BotLevel;
  seat: number;
  settings: Settings;
  /** The bot's own stream, never the match's. */
  random: Random;
}
