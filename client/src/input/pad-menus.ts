import type { Direction } from '#shared/bridge/action-definition';
import type { HeldActions } from './held-actions.ts';
import { nearestToward } from './nearest-toward.ts';

const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];
const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';
const REPEAT_DELAY_MS = 400;
const REPEAT_MS = 120;
/** Of the window's height. */
const SCROLL_SHARE = 0.3;

function topLayer(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function moveFocus(direction: Direction): void {
  const layer = topLayer();
  const stops = [...(layer ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(':disabled') && stop.getClientRects().length > 0,
  );
  const from = stops.find((stop) => stop === document.activeElement);
  const boxes = stops.map((stop) => stop.getBoundingClientRect());
  const index = from ? nearestToward(from.getBoundingClientRect(), direction, boxes) : 0;
  const next = index === undefined ? undefined : stops[index];
  if (next) next.focus();
  else if (direction === 'up' || direction === 'down') {
    // There may be more to read past the last thing to press.
    (layer ?? window).scrollBy(0, innerHeight * SCROLL_SHARE * (direction === 'up' ? -1 : 1));
  }
}

/** Steps the focused list, slider or number. Returns whether one has the focus. */
function adjust(step: number): boolean {
  const field = document.activeElement;
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = (field.selectedIndex + step + field.length) % field.length;
  } else if (field instanceof HTMLInputElement && ['range', 'number'].includes(field.type)) {
    field.stepUp(step);
  } else return false;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

function step(direction: Direction): void {
  const across = direction === 'left' || direction === 'right';
  if (!across || !adjust(direction === 'left' ? -1 : 1)) moveFocus(direction);
}

function activate(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused.tabIndex < 0) moveFocus('down');
  else if (focused instanceof HTMLSelectElement) adjust(1);
  else focused.click();
}

/** Closes the dialog or menu on top. Returns whether there was one. */
function dismiss(): boolean {
  const layer = topLayer();
  layer?.close();
  return layer !== undefined;
}

function act(control: string): void {
  if (control === 'south') activate();
  else if (control === 'east' && !dismiss()) history.back();
  else if (control === 'start' && !dismiss()) {
    const escape = { key: 'Escape', code: 'Escape', bubbles: true, cancelable: true };
    document.body.dispatchEvent(new KeyboardEvent('keydown', escape));
  }
}

/** Works the page by gamepad. While a game is being steered, only Start and dialogs answer. */
export function workMenusByPad(controls: HeldActions, steering: () => boolean): void {
  let repeat: ReturnType<typeof setTimeout> | undefined;
  const inMenus = (): boolean => !steering() || document.querySelector('dialog[open]') !== null;
  const keepStepping = (direction: Direction, waitMs: number): void => {
    if (!inMenus()) return;
    step(direction);
    repeat = setTimeout(keepStepping, waitMs, direction, REPEAT_MS);
  };

  controls.listen((control, pressed) => {
    clearTimeout(repeat);
    if (!pressed || !(inMenus() || control === 'start')) return;
    const direction = DIRECTIONS.find((other) => other === control);
    if (direction) keepStepping(direction, REPEAT_DELAY_MS);
    // Once the game has heard it, or the press that closes a dialog would also be a move.
    else
      queueMicrotask(() => {
        act(control);
      });
  });
}
