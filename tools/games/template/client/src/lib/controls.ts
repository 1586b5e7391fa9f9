import type { ActionDefinition, Direction } from 'arcadehub/kit';

function turn(id: Direction, keys: string[], row: number, column: number): ActionDefinition {
  return { id, keys, pad: [id], touch: { thumb: 'right', row, column, icon: id, swipe: id } };
}

export const actions = [
  turn('up', ['ArrowUp', 'KeyW'], 1, 2),
  turn('left', ['ArrowLeft', 'KeyA'], 2, 1),
  turn('down', ['ArrowDown', 'KeyS'], 2, 2),
  turn('right', ['ArrowRight', 'KeyD'], 2, 3),
];
