import type { UnifiedGameState } from 'arcadehub/kit';
import type { Board, Settings } from '../../../rules/index.ts';

export const isOwnTurn = ({ phase, seat, view }: UnifiedGameState<Settings, Board>): boolean =>
  phase === 'playing' && seat === view.turn;
