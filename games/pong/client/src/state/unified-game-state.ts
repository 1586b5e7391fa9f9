import type { UnifiedGameState } from '#shared/bridge/unified-game-state';
import type { PongSettings } from '../../../rules/types.ts';
import type { PongView } from '../../../rules/view.ts';

export type PongGameState = UnifiedGameState<PongSettings, PongView>;
