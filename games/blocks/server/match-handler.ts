import type { MatchHandler } from '#shared/kit/match-handler';
import { rules } from '../rules/index.ts';
import type { BlocksEvent, BlocksInput, BlocksSettings, BlocksState } from '../rules/types.ts';
import type { BlocksView } from '../rules/view.ts';
import { createBot } from './bot/index.ts';
import { genie } from './rpc-genie.ts';

const handler: MatchHandler<BlocksSettings, BlocksState, BlocksInput, BlocksView, BlocksEvent> = {
  rules,
  createBot,
  genie,
};

export default handler;
