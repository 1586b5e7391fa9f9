import type { ActionDefinition, Direction } from '#shared/bridge/action-definition';
import type { SnakeInput } from '../../../rules/state.ts';

/** Each action is named after the turn that it asks for. */
type Turn = ActionDefinition & { id: Direction };

function turn(id: Direction, keys: string[], row: number, column: number): Turn {
  const touch = { thumb: 'right', row, column, icon: id, swipe: id } as const;
  return { id, keys, pad: [id], touch };
}

export const actions: readonly Turn[] = [
  turn('up', ['ArrowUp', 'KeyW'], 1, 2),
  turn('left', ['ArrowLeft', 'KeyA'], 2, 1),
  turn('down', ['ArrowDown', 'KeyS'], 2, 2),
  turn('right', ['ArrowRight', 'KeyD'], 2, 3),
];

export function inputFor(action: string, pressed: boolean): SnakeInput | undefined {
  const asked = actions.find(({ id }) => id === action);
  return pressed && asked ? { turn: asked.id } : undefined;
}
