import type { MatchHandler } from '#shared/kit/match-handler';
import { rules } from '../rules/index.ts';
import type { PongEvent, PongInput, PongSettings, PongState } from '../rules/types.ts';
import type { PongView } from '../rules/view.ts';
import { createBot } from './bot/index.ts';
import { genie } from './rpc-genie.ts';

const handler: MatchHandler<PongSettings, PongState, PongInput, PongView, PongEvent> = {
  rules,
  createBot,
  genie,
};

export default handler;
