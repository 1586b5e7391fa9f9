import type { Direction, PadControl } from '#shared/bridge/action-definition';
import { onFocusLoss } from './focus-loss.ts';
import { HeldActions } from './held-actions.ts';

/** By their index in the standard mapping. A trigger counts as the bumper above it. */
const BUTTONS: readonly (readonly [number, PadControl | 'start'])[] = [
  [0, 'south'],
  [1, 'east'],
  [2, 'west'],
  [3, 'north'],
  [4, 'leftBumper'],
  [5, 'rightBumper'],
  [6, 'leftBumper'],
  [7, 'rightBumper'],
  [9, 'start'],
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
];
/** Of the stick's full travel. */
const DEAD_ZONE = 0.45;
/** The held direction's head start, so that a stick resting on a boundary doesn't flutter. */
const HYSTERESIS = 0.15;

/** One direction at a time, or a slightly slanted push would be two turns. */
function stickDirection(
  [x = 0, y = 0]: readonly number[],
  held?: Direction,
): Direction | undefined {
  const pushes: [Direction, number][] = [
    ['up', -y],
    ['down', y],
    ['left', -x],
    ['right', x],
  ];
  let strongest: Direction | undefined;
  let most = DEAD_ZONE;
  for (const [direction, push] of pushes) {
    const strength = direction === held ? push + HYSTERESIS : push;
    if (strength > most) [strongest, most] = [direction, strength];
  }
  return strongest;
}

/** The controls that are held on any gamepad. They are polled only while one is connected. */
export function watchGamepads(page: Window): HeldActions {
  const controls = new HeldActions();
  const sticks = new Map<number, Direction | undefined>();
  let polling = false;
  let focused = true;

  const sourceOf = ({ index }: Gamepad): string => `${String(index)}:`;
  const hold = (source: string, control: string | undefined): void => {
    if (control) controls.press(source, control);
    else controls.release(source);
  };
  const read = (pad: Gamepad): void => {
    for (const [index, control] of BUTTONS) {
      hold(sourceOf(pad) + String(index), pad.buttons[index]?.pressed ? control : undefined);
    }
    const direction = stickDirection(pad.axes, sticks.get(pad.index));
    sticks.set(pad.index, direction);
    hold(`${sourceOf(pad)}stick`, direction);
  };
  const poll = (): void => {
    const pads = page.navigator.getGamepads().filter((pad) => pad !== null);
    polling = pads.length > 0;
    if (polling) page.requestAnimationFrame(poll);
    // Any other mapping puts who knows what on these indexes, such as a pedal resting at -1.
    if (focused) pads.filter(({ mapping }) => mapping === 'standard').forEach(read);
  };

  page.addEventListener('gamepadconnected', () => {
    if (!polling) poll();
  });
  page.addEventListener('gamepaddisconnected', ({ gamepad }) => {
    sticks.delete(gamepad.index);
    controls.releaseAll(sourceOf(gamepad));
  });
  page.addEventListener('blur', () => (focused = false));
  page.addEventListener('focus', () => (focused = true));
  onFocusLoss(page, () => {
    controls.releaseAll();
  });
  return controls;
}
