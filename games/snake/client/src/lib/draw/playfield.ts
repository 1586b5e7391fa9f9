import type { Stage } from '#shared/bridge/stage';
import { GRID_SIZE } from '../../../../rules/grid.ts';
import type { SnakeView } from '../../../../rules/view.ts';
import type { SnakeGameState } from '../../state/unified-game-state.ts';
import { centreOf } from '../glide.ts';
import { foodOf, strideOf } from '../stride.ts';
import { drawBoard } from './board.ts';
import { foodDrawer } from './food.ts';
import { snakeDrawer } from './snake.ts';

/** How many cells of a party a player sees across, and how long the camera takes to catch up with them. */
const WINDOW = { cells: 26, lagMs: 220 };
/** Snakes further from the camera than this are drawn roughly, and then not at all. */
const SIGHT = { fine: 18, any: 44 };
const TILT = 0.22;

/** Builds the scene, and redraws it on each of the stage's frames. */
export function drawPlayfield(
  stage: Stage<SnakeView>,
  { settings, view, seat: own }: SnakeGameState,
): void {
  const isParty = settings.mode === 'party';
  const follows = isParty && own !== undefined;
  let size = 0;
  const camera = { x: 0, y: 0 };
  function fit(next: number): void {
    if (next === size) return;
    size = next;
    // With its walls.
    const across = follows ? WINDOW.cells : size + 1;
    stage.fit({ width: across, height: across, tilt: TILT });
  }
  fit(view.size);
  if (!isParty) drawBoard(stage, settings.variant, size);
  const drawFood = foodDrawer(stage);
  const drawers: ReturnType<typeof snakeDrawer>[] = [];

  stage.onFrame((frame) => {
    fit(frame.current.size);
    if (isParty) drawBoard(stage, settings.variant, size);
    for (const [seat, { cells }] of frame.current.snakes.entries()) {
      const { x, y } = centreOf(cells.at(-1) ?? 0, size);
      const distance = follows && seat !== own ? Math.hypot(x - camera.x, y - camera.y) : 0;
      if (distance > SIGHT.any + cells.length) continue;
      const isFar = distance > SIGHT.fine || (size > GRID_SIZE && !follows);
      const head = (drawers[seat] ??= snakeDrawer(stage, seat))(
        strideOf(frame, seat, settings),
        frame.jumped,
        isFar,
      );
      if (!follows || seat !== own || !head) continue;
      const pull =
        stage.reducedMotion && Math.hypot(head.x - camera.x, head.y - camera.y) > WINDOW.cells / 2
          ? 1
          : 1 - Math.exp(-frame.deltaMs / WINDOW.lagMs);
      camera.x += (head.x - camera.x) * pull;
      camera.y += (head.y - camera.y) * pull;
      stage.lookAt(camera);
    }
    drawFood(foodOf(frame), frame.deltaMs, size);
  });
}
