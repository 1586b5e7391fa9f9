import { SEAT_COLORS } from '#shared/bridge/pieces';
import { MAX_SEATS } from '#shared/kit/modes';

/** Gives every seat its `--seat-N` colour within an element. Team-mates share one. */
export function seatColors(
  seats: readonly { team?: number }[] = [],
): (element: HTMLElement) => void {
  return ({ style }) => {
    for (let seat = 0; seat < MAX_SEATS; seat++)
      style.setProperty(`--seat-${seat}`, `var(--hue-${seats[seat]?.team ?? seat % SEAT_COLORS})`);
  };
}
