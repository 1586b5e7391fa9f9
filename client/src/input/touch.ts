import type { ActionDefinition, Direction } from '#shared/bridge/action-definition';
import { onFocusLoss } from './focus-loss.ts';
import type { HeldActions } from './held-actions.ts';

/** In CSS pixels. Less than this is a tap's wobble. */
const SWIPE_LENGTH = 22;
/** A stroke must run this much more along one axis than the other, or it is still undecided. */
const SWIPE_BIAS = 1.3;

interface Point {
  x: number;
  y: number;
}

/** Given where a finger came down, says which action it holds at each point of its way. */
type Gesture = (start: Point) => (point: Point) => string | undefined;

/** A finger holds the button that it is over, so it can slide from one to the next. */
export function buttonsGesture(actionAt: (point: Point) => string | undefined): Gesture {
  return () => actionAt;
}

/** A finger holds the way that it last moved, so one bent stroke is two swipes. */
export function swipeGesture(definitions: readonly ActionDefinition[]): Gesture {
  return (start) => {
    let anchor = start;
    let action: string | undefined;
    return (point) => {
      const direction = swipeDirection(point.x - anchor.x, point.y - anchor.y);
      if (direction) {
        anchor = point;
        action = definitions.find(({ touch }) => touch.swipe === direction)?.id;
      }
      return action;
    };
  };
}

function swipeDirection(right: number, down: number): Direction | undefined {
  const [across, along] = [Math.abs(right), Math.abs(down)];
  if (across >= Math.max(SWIPE_LENGTH, along * SWIPE_BIAS)) return right > 0 ? 'right' : 'left';
  if (along >= Math.max(SWIPE_LENGTH, across * SWIPE_BIAS)) return down > 0 ? 'down' : 'up';
  return undefined;
}

/**
 * Follows each finger that comes down on a surface, which needs `touch-action: none`.
 *
 * @returns a function that lifts them all and stops listening
 */
export function watchFingers(
  page: Window,
  surface: HTMLElement,
  gesture: Gesture,
  actions: HeldActions,
): () => void {
  const fingers = new Map<number, ReturnType<Gesture>>();
  const sourceOf = (pointerId: number): string => `finger:${String(pointerId)}`;

  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    const actionAt = fingers.get(pointerId);
    if (!actionAt) return;
    const action = actionAt({ x, y });
    if (action) actions.press(sourceOf(pointerId), action);
    else actions.release(sourceOf(pointerId));
  };
  const land = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    fingers.set(event.pointerId, gesture({ x: event.clientX, y: event.clientY }));
    move(event);
  };
  const lift = ({ pointerId }: { pointerId: number }): void => {
    if (fingers.delete(pointerId)) actions.release(sourceOf(pointerId));
  };
  const liftAll = (): void => {
    for (const pointerId of [...fingers.keys()]) lift({ pointerId });
  };
  const keepMenuShut = (event: Event): void => {
    if (fingers.size > 0) event.preventDefault();
  };

  const listening = new AbortController();
  const { signal } = listening;
  surface.addEventListener('pointerdown', land, { signal });
  surface.addEventListener('contextmenu', keepMenuShut, { signal });
  page.addEventListener('pointermove', move, { signal });
  page.addEventListener('pointerup', lift, { signal });
  page.addEventListener('pointercancel', lift, { signal });
  onFocusLoss(page, liftAll, signal);
  return () => {
    listening.abort();
    liftAll();
  };
}
