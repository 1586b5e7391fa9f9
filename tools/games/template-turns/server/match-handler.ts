import type { MatchHandler } from 'arcadehub/kit';
import { rules, type Board, type Input, type Settings, type State } from '../rules/index.ts';
import { createBot } from './bot/index.ts';
import { genie } from './rpc-genie.ts';

const handler: MatchHandler<Settings, State, Input, Board> = { rules, createBot, genie };
export default handler;
