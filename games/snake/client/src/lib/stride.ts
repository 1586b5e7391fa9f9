import { smoothed } from '#shared/bridge/smoothed';
import type { Between, Frame, Prediction } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { GRID_SIZE, headOf } from '../../../rules/grid.ts';
import { predict } from '../../../rules/predict.ts';
import type { SnakeSettings } from '../../../rules/settings.ts';
import { isAlive } from '../../../rules/state.ts';
import type { SnakeView } from '../../../rules/view.ts';
import { angleBetween, centreOf, moveProgress, type Lean, type Point } from './glide.ts';

/** One snake in one frame: what a `Glide` follows. */
export interface Stride {
  cells: readonly number[];
  progress: number;
  lean?: Lean;
  /** Of the board that the cells are numbered on. */
  size: number;
}

/** Enough moments between the server's word and the prediction to meet every move, latest first. */
const LOOKS = 24;
const SHARES = Array.from({ length: LOOKS + 1 }, (_, look) => 1 - look / LOOKS);

const facingOf = (cells: readonly number[], size: number): number =>
  angleBetween(at(cells, cells.length - 2), headOf(cells), size);

/**
 * The player's own snake. Its head crosses into a cell at the very tick that moves it there, so a
 * turn is always taken in the cell that the head is seen in.
 */
function ownStride(moment: Between<SnakeView>, seat: number, settings: SnakeSettings): Stride {
  const { previous, current, alpha } = moment;
  const next = { public: current.beat === 0 ? current : structuredClone(current) };
  while (next.public.beat !== 0) predict(next, seat, [], settings);
  const { cells } = at(previous.snakes, seat);
  const { size } = previous;
  const coming = at(next.public.snakes, seat);
  const pastCentre = moveProgress(previous.beat, alpha, settings.speed) - 0.5;
  if (!isAlive(coming)) return { cells, size, progress: Math.min(1, 1 + pastCentre) };
  const lean = { angle: facingOf(coming.cells, current.size), offset: { x: 0, y: 0 } };
  return pastCentre < 0 && cells.length > 0
    ? { cells, size, progress: 1 + pastCentre, lean }
    : { cells: coming.cells, size: current.size, progress: pastCentre, lean };
}

/** Where a predicted head is, before any smoothing. Undefined once the snake has crashed. */
export function headAt(
  moment: Between<SnakeView>,
  seat: number,
  settings: SnakeSettings,
): Point | undefined {
  const { cells, progress, size } = ownStride(moment, seat, settings);
  if (cells.length === 0) return undefined;
  const { x, y } = centreOf(headOf(cells), size);
  const angle = facingOf(cells, size);
  return { x: x - (1 - progress) * Math.cos(angle), y: y - (1 - progress) * Math.sin(angle) };
}

function offsetOf(predicted: Prediction<SnakeView>, settings: SnakeSettings): Point {
  const along = (axis: keyof Point): number => {
    // A moment with no head is infinitely far off, so nothing is eased from or to it.
    const measure = (moment: Between<SnakeView>): number =>
      headAt(moment, predicted.seat, settings)?.[axis] ?? Number.MAX_VALUE;
    return smoothed(predicted, measure, GRID_SIZE / 2) - measure(predicted);
  };
  return predicted.corrections.length === 0 ? { x: 0, y: 0 } : { x: along('x'), y: along('y') };
}

/** The player's own snake as predicted, and any other as the server last had it. */
export function strideOf(frame: Frame<SnakeView>, seat: number, settings: SnakeSettings): Stride {
  const { current, alpha, predicted } = frame;
  const { cells } = at(current.snakes, seat);
  if (predicted?.seat !== seat || cells.length === 0) {
    return {
      cells,
      size: current.size,
      progress: moveProgress(current.beat, alpha, settings.speed),
    };
  }
  const stride = ownStride(predicted, seat, settings);
  if (stride.lean) stride.lean.offset = offsetOf(predicted, settings);
  if (isAlive(stride)) return stride;
  // A crash is the server's to announce. Until then the snake waits where it was stopped.
  const last =
    SHARES.map((share) => predicted.partWay(share).previous).find(({ snakes }) =>
      isAlive(at(snakes, seat)),
    ) ?? current;
  return { cells: at(last.snakes, seat).cells, size: last.size, progress: 1 };
}

/** The server's food, less what the player's snake has reached since. */
export function foodOf({ current, predicted }: Frame<SnakeView>): readonly number[] {
  if (!predicted) return current.food;
  const bodies = SHARES.map((share) =>
    at(predicted.partWay(share).previous.snakes, predicted.seat),
  );
  return current.food.filter((cell) => !bodies.some(({ cells }) => cells.includes(cell)));
}
