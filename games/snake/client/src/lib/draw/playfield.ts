import type { Translate } from '#shared/bridge/funday-bridge';
import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { GRID_SIZE } from '../../../../rules/grid.ts';
import type { SnakeView } from '../../../../rules/view.ts';
import { modeOf } from '../../state/game-mode.svelte.ts';
import type { SnakeGameState } from '../../state/unified-game-state.ts';
import { centreOf, moveProgress } from '../glide.ts';
import { drawBoard } from './board.ts';
import { foodDrawer } from './food.ts';
import { snakeDrawer } from './snake.ts';
import { youMarkerDrawer } from './you-marker.ts';

/** The grid and its walls. */
const FIELD_SIZE = GRID_SIZE + 1.5;
const TILT = 0.22;

/** Builds the scene, and redraws it on each of the stage's frames. */
export function drawPlayfield(
  stage: Stage<SnakeView>,
  currentState: () => SnakeGameState,
  t: Translate,
): void {
  const { settings, view } = currentState();
  stage.fit({ width: FIELD_SIZE, height: FIELD_SIZE, tilt: TILT });
  drawBoard(stage, settings.variant);
  const drawFood = foodDrawer(stage);
  const drawSnakes = view.snakes.map((_, seat) => snakeDrawer(stage, seat));
  const drawYouMarker = youMarkerDrawer(stage, t('you'));
  let seconds = 0;

  stage.onFrame(({ current, alpha, deltaMs, jumped }) => {
    seconds += deltaMs / 1000;
    const progress = moveProgress(current.beat, alpha, settings.speed);
    for (const [seat, { cells }] of current.snakes.entries()) {
      at(drawSnakes, seat)(cells, progress, jumped);
    }
    drawFood(current.food, seconds);

    const state = currentState();
    const marked = modeOf(state) === 'gettingReady' ? state.seat : undefined;
    const head = marked === undefined ? undefined : at(current.snakes, marked).cells.at(-1);
    drawYouMarker(head === undefined ? undefined : centreOf(head), seconds);
  });
}
