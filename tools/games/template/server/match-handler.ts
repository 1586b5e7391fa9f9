import type { MatchHandler } from 'arcadehub/kit';
import type { Field } from '../rules/field.ts';
import { rules, type Input, type Settings, type Splash, type State } from '../rules/index.ts';
import { createBot } from './bot/index.ts';
import { genie } from './rpc-genie.ts';

const handler: MatchHandler<Settings, State, Input, Field, Splash> = { rules, createBot, genie };
export default handler;
