import type { UnifiedGameState } from '#shared/bridge/unified-game-state';
import type { BlocksSettings } from '../../../rules/types.ts';
import type { BlocksView } from '../../../rules/view.ts';

export type BlocksGameState = UnifiedGameState<BlocksSettings, BlocksView>;
