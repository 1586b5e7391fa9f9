import { SEAT_COLORS } from '#shared/bridge/pieces';
import type { Palette } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import { MAX_SEATS } from '#shared/kit/modes';

/** The theme's colours where this element is. */
export function readPalette(element: Element, teams: readonly (number | undefined)[]): Palette {
  const style = getComputedStyle(element);
  // A minifier may write a colour in any form; a 2D context gives it back as #rrggbb.
  const context = document.createElement('canvas').getContext('2d');
  if (!context) throw new Error('This browser has no 2D canvas.');
  const color = (name: string): string => {
    context.fillStyle = style.getPropertyValue(`--${name}`);
    return context.fillStyle;
  };
  const hues = Array.from({ length: SEAT_COLORS }, (_, hue) => color(`hue-${hue}`));
  return {
    background: color('background'),
    primary: color('primary'),
    secondary: color('secondary'),
    accent: color('accent'),
    text: color('text'),
    danger: color('danger'),
    seats: Array.from({ length: MAX_SEATS }, (_, seat) =>
      at(hues, teams[seat] ?? seat % SEAT_COLORS),
    ),
  };
}
