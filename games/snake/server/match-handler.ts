import type { MatchHandler } from '#shared/kit/match-handler';
import { rules } from '../rules/index.ts';
import type { SnakeSettings } from '../rules/settings.ts';
import type { SnakeEvent, SnakeInput, SnakeState } from '../rules/state.ts';
import type { SnakeView } from '../rules/view.ts';
import { createBot } from './bot/index.ts';
import { genie } from './rpc-genie.ts';

const handler: MatchHandler<SnakeSettings, SnakeState, SnakeInput, SnakeView, SnakeEvent> = {
  rules,
  createBot,
  genie,
};

export default handler;
