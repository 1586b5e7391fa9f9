import type { UnifiedGameState } from '#shared/bridge/unified-game-state';
import type { SnakeSettings } from '../../../rules/settings.ts';
import type { SnakeView } from '../../../rules/view.ts';

export type SnakeGameState = UnifiedGameState<SnakeSettings, SnakeView>;
