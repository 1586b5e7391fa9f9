/** Runs in the page. Names each text or control that is clipped, overlaps or scrolls sideways. */
export function layoutFaults(): string[] {
  const SLACK_PX = 2;
  /** A line's box is taller than its letters by about this share, above and below. */
  const LEADING = 0.2;
  const CONTROLS = 'button, a.button, input, select, textarea';

  const root = document.documentElement;
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const faults = new Set<string>();
  if (root.scrollWidth > root.clientWidth) faults.add('the page scrolls sideways');

  /** Whether it is kept for screen readers alone, in a box of one pixel with a clip. */
  function isOnlyHeard(element: Element | null): boolean {
    if (!element) return false;
    const speck = element.clientWidth <= 1 && element.clientHeight <= 1;
    const clipped = speck && getComputedStyle(element).clipPath === 'inset(50%)';
    return clipped || isOnlyHeard(element.parentElement);
  }

  const parts = [];
  function add(element: Element, name: string, rect: DOMRect, inset = 0): void {
    const shown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!shown || !rect.width || isOnlyHeard(element)) return;
    let { left, right } = rect;
    let [top, bottom] = [rect.top + inset, rect.bottom - inset];
    let fixed: Element | undefined;
    let scrolls = false;
    for (let box = element; box !== root && !fixed; box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, position } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const holds = (overflow: string): boolean => overflow !== 'visible' || box.matches(CONTROLS);
      // An ellipsis loses nothing where the whole text is a tooltip.
      if (textOverflow === 'ellipsis' && box.hasAttribute('title')) {
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      }
      if (holds(overflowX) && (left < edge.left - SLACK_PX || right > edge.right + SLACK_PX)) {
        faults.add(`${name} is clipped at the side`);
      }
      if (overflowY === 'auto' || overflowY === 'scroll') {
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        scrolls = true;
      } else if (holds(overflowY) && !scrolls) {
        if (top < edge.top - SLACK_PX || bottom > edge.bottom + SLACK_PX) {
          faults.add(`${name} is clipped above or below`);
        }
      }
      if (position === 'fixed') fixed = box;
    }
    const [highest, lowest] = fixed ? [0, innerHeight] : [-scrollY, Infinity];
    const outside = top < highest - SLACK_PX || bottom > lowest + SLACK_PX;
    if (left < -SLACK_PX || right > root.clientWidth + SLACK_PX || (outside && !scrolls)) {
      faults.add(`${name} is off the screen`);
    }
    const layer = element.closest('[role=dialog]') ?? fixed;
    parts.push({ element, name, layer, left, right, top, bottom });
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const text = node.textContent.trim();
    if (!text) continue;
    const range = new Range();
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      add(node.parentElement, `"${text.slice(0, 30)}"`, line, line.height * LEADING);
    }
  }
  for (const control of scope.querySelectorAll(CONTROLS)) {
    const label = control.ariaLabel ?? control.textContent.trim().slice(0, 30);
    add(control, `${control.localName} "${label}"`, control.getBoundingClientRect());
  }

  // A toast or a dialog is a layer of its own, meant to lie over the page.
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.layer !== b.layer || Math.min(across, down) <= SLACK_PX) continue;
      if (a.element.contains(b.element) || b.element.contains(a.element)) continue;
      faults.add(`${a.name} overlaps ${b.name}`);
    }
  }
  return [...faults];
}
