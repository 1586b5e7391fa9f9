import type { Palette } from '#shared/bridge/stage';

/** How many `--seat-N` colours the theme has. */
const SEAT_COLORS = 4;

/** The theme's colours where this element is. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  // A minifier may write a colour in any form; a 2D context gives it back as #rrggbb.
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const color = (name: string): string => {
    context.fillStyle = style.getPropertyValue(`--${name}`);
    return context.fillStyle;
  };
  return {
    background: color('background'),
    primary: color('primary'),
    secondary: color('secondary'),
    accent: color('accent'),
    text: color('text'),
    danger: color('danger'),
    seats: Array.from({ length: SEAT_COLORS }, (_, seat) => color(`seat-${String(seat)}`)),
  };
}
