import type { Bot, BotOptions } from './bot.ts';
import type { GameEvent, Rules } from './rules.ts';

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
}
