import type { Attachment } from 'svelte/attachments';

/** In pixels. A shorter move is a click. */
const SLACK = 10;

interface Drag {
  begin(): void;
  move(point: { x: number; y: number }): void;
  /** With what lies under the pointer; null when the browser took the gesture over. */
  end(under: Element | null): void;
}

/** Lets mouse, pen or finger drag an element. A drag is not followed by a click. */
export function draggable(drag: Drag): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    let from: PointerEvent | undefined;
    let dragged = false;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void => {
      element.addEventListener(type, listener, { signal });
    };
    const drop = (under: Element | null): void => {
      if (from && dragged) drag.end(under);
      from = undefined;
    };
    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      from = event;
      dragged = false;
      element.setPointerCapture(event.pointerId);
    });
    on('pointermove', ({ clientX: x, clientY: y }) => {
      if (!from || (!dragged && Math.hypot(x - from.clientX, y - from.clientY) < SLACK)) return;
      if (!dragged) drag.begin();
      dragged = true;
      drag.move({ x, y });
    });
    on('pointerup', ({ clientX, clientY }) => {
      drop(document.elementFromPoint(clientX, clientY));
    });
    on('pointercancel', () => {
      drop(null);
    });
    on('click', (event) => {
      // A click from the keyboard has no detail.
      if (dragged && event.detail > 0) event.stopPropagation();
    });
    return () => {
      listening.abort();
      drop(null);
    };
  };
}
