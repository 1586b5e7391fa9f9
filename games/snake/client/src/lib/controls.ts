import type { ActionDefinition } from '#shared/bridge/game-client';
import { inputShape, type SnakeInput } from '../../../rules/state.ts';

/** Each action is named after the turn that it asks for. */
export const actions: readonly ActionDefinition[] = [
  { id: 'up', keys: ['ArrowUp', 'KeyW'] },
  { id: 'left', keys: ['ArrowLeft', 'KeyA'] },
  { id: 'down', keys: ['ArrowDown', 'KeyS'] },
  { id: 'right', keys: ['ArrowRight', 'KeyD'] },
];

export function inputFor(action: string, pressed: boolean): SnakeInput | undefined {
  return pressed ? inputShape.safeParse({ turn: action }).data : undefined;
}
