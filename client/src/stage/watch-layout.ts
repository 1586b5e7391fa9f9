import type { Layout } from './place-field.ts';

/**
 * Reports the layout soon after this call, and whenever the canvas or a part of the HUD is resized.
 * They must share an offset parent, which the canvas fills.
 *
 * @returns a function that stops the reports
 */
export function watchLayout(
  canvas: HTMLElement,
  hud: readonly HTMLElement[],
  report: (layout: Layout) => void,
): () => void {
  const observer = new ResizeObserver(() => {
    // Offsets ignore transforms, so a screen that is still sliding in is measured as it will rest.
    const covered = hud.map((part) => ({
      left: part.offsetLeft,
      top: part.offsetTop,
      width: part.offsetWidth,
      height: part.offsetHeight,
    }));
    report({ width: canvas.clientWidth, height: canvas.clientHeight, covered });
  });
  for (const element of [canvas, ...hud]) observer.observe(element);
  return () => {
    observer.disconnect();
  };
}
