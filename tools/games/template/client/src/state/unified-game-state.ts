import type { UnifiedGameState } from 'arcadehub/kit';
import type { Field } from '../../../rules/field.ts';
import type { Settings } from '../../../rules/index.ts';

export type GameState = UnifiedGameState<Settings, Field>;
