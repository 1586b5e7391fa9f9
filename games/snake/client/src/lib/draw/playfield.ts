import type { Stage } from '#shared/bridge/stage';
import { GRID_SIZE } from '../../../../rules/grid.ts';
import type { SnakeView } from '../../../../rules/view.ts';
import type { SnakeGameState } from '../../state/unified-game-state.ts';
import { foodOf, strideOf } from '../stride.ts';
import { drawBoard } from './board.ts';
import { foodDrawer } from './food.ts';
import { snakeDrawer } from './snake.ts';

/** The grid and its walls. */
const FIELD_SIZE = GRID_SIZE + 1;
const TILT = 0.22;

/** Builds the scene, and redraws it on each of the stage's frames. */
export function drawPlayfield(stage: Stage<SnakeView>, { settings, view }: SnakeGameState): void {
  stage.fit({ width: FIELD_SIZE, height: FIELD_SIZE, tilt: TILT });
  drawBoard(stage, settings.variant);
  const drawFood = foodDrawer(stage);
  const drawSnakes = view.snakes.map((_, seat) => snakeDrawer(stage, seat));

  stage.onFrame((frame) => {
    for (const [seat, drawSnake] of drawSnakes.entries()) {
      const { cells, progress, lean } = strideOf(frame, seat, settings);
      drawSnake(cells, progress, frame.jumped, lean);
    }
    drawFood(foodOf(frame), frame.deltaMs);
  });
}
