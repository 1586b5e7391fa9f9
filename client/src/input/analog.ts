import type { Axes, Pointer } from '#shared/bridge/funday-bridge';
import { LIMITS } from '#shared/protocol/limits';
import { onFocusLoss } from './focus-loss.ts';

/** A little under the input rate, which leaves room for keys. */
const SPACING_MS = 1200 / LIMITS.inputsPerSecond;
/** In CSS pixels: a drag this long is a stick pushed all the way. */
const FULL_DRAG = 60;
const DEAD_ZONE = 0.15;
/** Window heights a second, with the right stick pushed all the way. */
const RING_SPEED = 1.2;
/** The right bumper and trigger, in the standard mapping. */
const PAD_PRESS = [5, 7];

const tilt = (push = 0): number =>
  Math.abs(push) < DEAD_ZONE ? 0 : Math.round(Math.max(-1, Math.min(1, push)) * 100) / 100;

/** The pointer and the axes of one match, from mouse, touch and gamepad. */
export class Analog {
  readonly onPointer: ((pointer: Pointer) => void)[] = [];
  readonly onAxes: ((axes: Axes) => void)[] = [];
  /** In the window. `byPad` when nothing else shows where it is. */
  private place: { x: number; y: number; byPad?: true } | undefined;
  private downAt: { x: number; y: number } | undefined;
  /** Since it was last told, so that a quick click is not missed. */
  private wasPressed = false;
  private readonly told = { pointer: '', axes: '0,0', atMs: -Infinity, wasPointer: false };

  /** @returns a function that stops it */
  watch(page: Window, field: HTMLElement): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    const move = ({ clientX: x, clientY: y }: PointerEvent): void => void (this.place = { x, y });
    const lift = (): void => (this.downAt = undefined);
    field.addEventListener('pointermove', move, { signal });
    field.addEventListener(
      'pointerdown',
      (event) => {
        move(event);
        this.downAt = this.place;
        this.wasPressed = true;
      },
      { signal },
    );
    page.addEventListener('pointerup', lift, { signal });
    page.addEventListener('pointercancel', lift, { signal });
    onFocusLoss(page, lift, signal);
    return () => listening.abort();
  }

  /**
   * Call once a frame of play. It tells at most one change at a time.
   *
   * @returns where to draw a gamepad's ring
   */
  tell(
    page: Window,
    deltaMs: number,
    pointAt: (x: number, y: number) => Axes | undefined,
  ): Axes | undefined {
    if (this.onPointer.length + this.onAxes.length === 0) return undefined;
    const pad =
      'getGamepads' in page.navigator
        ? page.navigator.getGamepads().find((one) => one?.mapping === 'standard')
        : undefined;
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] =
      pad?.axes.map((push) => tilt(push)) ?? [];
    if (rightX || rightY) {
      const { x, y } = this.place ?? { x: page.innerWidth / 2, y: page.innerHeight / 2 };
      const step = (RING_SPEED * page.innerHeight * deltaMs) / 1000;
      const within = (value: number, max: number): number => Math.max(0, Math.min(max, value));
      this.place = {
        x: within(x + rightX * step, page.innerWidth),
        y: within(y + rightY * step, page.innerHeight),
        byPad: true,
      };
    }
    const { place, downAt, told } = this;
    const point = place && this.onPointer.length > 0 ? pointAt(place.x, place.y) : undefined;
    const pressed =
      this.wasPressed ||
      downAt !== undefined ||
      PAD_PRESS.some((index) => pad?.buttons[index]?.pressed);
    const axes =
      place && downAt
        ? { x: tilt((place.x - downAt.x) / FULL_DRAG), y: tilt((downAt.y - place.y) / FULL_DRAG) }
        : { x: leftX, y: 0 - leftY };
    const now = {
      pointer: point ? [point.x.toFixed(2), point.y.toFixed(2), pressed].join() : '',
      axes: [axes.x, axes.y].join(),
    };
    const axesMoved = this.onAxes.length > 0 && now.axes !== told.axes;
    const atMs = page.performance.now();
    if (atMs - told.atMs >= SPACING_MS) {
      if (point && now.pointer !== told.pointer && !(axesMoved && told.wasPointer)) {
        Object.assign(told, { pointer: now.pointer, atMs, wasPointer: true });
        this.wasPressed = false;
        for (const listener of this.onPointer) listener({ ...point, pressed });
      } else if (axesMoved) {
        Object.assign(told, { axes: now.axes, atMs, wasPointer: false });
        for (const listener of this.onAxes) listener(axes);
      }
    }
    return place?.byPad && point;
  }
}
