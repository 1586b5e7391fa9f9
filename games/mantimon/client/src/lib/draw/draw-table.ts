import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import type { MantimonEvent } from '../../../../rules/events.ts';
import { SEATS } from '../../../../rules/state.ts';
import type { PublicView } from '../../../../rules/visibility.ts';
import { EventQueue } from '../table/event-queue.ts';

/** Narrow, so that the height decides the scale on every screen, as it does for the cards. */
const FIELD = { width: 6, height: 16 };
const MAT = { width: 48, height: 24 };
/** Under the active creatures, which face each other left and right of the centre. */
const DUEL_X = 3.2;
/** How far a player's hand, at the foot of the screen, pushes them up. */
const HAND_LIFT = 1.7;
const MOTES = 18;
const HEAVY_BLOW = 150;

/** Draws the mat under the cards. @returns what shows an event on it */
export function drawTable(
  stage: Stage<PublicView>,
  ownSeat: number | undefined,
): (event: MantimonEvent) => void {
  const { accent, secondary, danger, primary, seats } = stage.palette;
  const near = ownSeat ?? 0;
  const duelY = ownSeat === undefined ? 0 : HAND_LIFT;
  const spotOf = (seat: number): { x: number; y: number } => ({
    x: seat === near ? -DUEL_X : DUEL_X,
    y: duelY,
  });
  const spray = (seat: number, color: string, count: number, ripple: number): void => {
    const flight = { lifeMs: 900, speed: 1.5 * ripple, randomness: 0.5, size: 0.22 };
    stage.burst({ ...spotOf(seat), ...flight, color, count, ripple });
  };
  const events = new EventQueue(({ type, seat, amount = 0 }) => {
    if (type === 'damaged' && amount > 0) {
      spray(seat, danger, 24, 4);
      stage.shake(Math.min(1, amount / HEAVY_BLOW));
    } else if (type === 'knockedOut') spray(seat, at(seats, seat), 60, 8);
    else if (type === 'evolved' || type === 'scored') spray(seat, secondary, 36, 6);
    else if (type === 'healed') spray(seat, primary, 16, 4);
  });

  stage.fit(FIELD);
  stage.draw('floor', { x: 0, y: 0, lift: -0.3, ...MAT, color: accent, brightness: 0.55 });
  stage.draw('ring', { x: 0, y: duelY, lift: -0.25, size: 11, color: accent, brightness: 0.3 });
  stage.onFrame(({ current: view, deltaMs }) => {
    events.advance(deltaMs);
    for (const seat of SEATS) {
      const brightness = seat === view.current ? 0.42 + 0.06 * Math.sin(2 * stage.seconds) : 0.14;
      stage.draw('glow', { ...spotOf(seat), size: 10, color: at(seats, seat), brightness });
    }
    if (stage.quality === 'low') return;
    for (let mote = 0; mote < MOTES; mote++) {
      const angle = (2 * Math.PI * mote) / MOTES + 0.05 * stage.seconds;
      const radius = 6.5 + 1.5 * Math.sin(3 * mote + 0.4 * stage.seconds);
      const place = { x: 1.3 * radius * Math.cos(angle), y: duelY + radius * Math.sin(angle) };
      stage.draw('glow', { ...place, size: 0.4, color: accent, brightness: 0.7 });
    }
  });
  return (event) => {
    events.add(event);
  };
}
