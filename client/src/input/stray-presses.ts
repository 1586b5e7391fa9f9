/** A tap this soon after the last one, or after a dialog opened, was on its way already. */
const STRAY_MS = 400;
const CONTROLS = 'button, a[href], summary';

/** Keeps a control that has just appeared under a finger, or under a double click, from being pressed. */
export function ignoreStrayPresses(page: Window): void {
  let last = { control: null as Element | null, x: 0, y: 0, at: -Infinity };
  let [isTouch, isInPlaceOfLast, isTooSoon] = [false, false, false];

  page.addEventListener(
    'pointerdown',
    ({ target, clientX: x, clientY: y, timeStamp: at, pointerType }) => {
      const control = target instanceof Element ? target.closest(CONTROLS) : null;
      const { left = 0, right = -1, top = 0, bottom = 0 } = control?.getBoundingClientRect() ?? {};
      const wasThere = left <= last.x && last.x <= right && top <= last.y && last.y <= bottom;
      isTouch = pointerType !== 'mouse';
      isInPlaceOfLast = control !== last.control && wasThere && at - last.at < STRAY_MS;
      isTooSoon = at - Number(control?.closest('dialog')?.dataset.openedAt) < STRAY_MS;
      last = { control: isInPlaceOfLast && isTouch ? last.control : control, x, y, at };
    },
    true,
  );

  page.addEventListener(
    'click',
    (event) => {
      // A click by key or by gamepad has no count.
      const isStray = isTouch
        ? event.detail > 0 && (isInPlaceOfLast || isTooSoon)
        : event.detail > 1 && isInPlaceOfLast;
      if (!isStray) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}
