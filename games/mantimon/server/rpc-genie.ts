import type { Genie } from '#shared/kit/match-handler';
import type { PublicView, SideView } from '../rules/visibility.ts';

function creatureOf({ card, damage, energy, statuses }: SideView['bench'][number]): object {
  return { card, damage, energy, statuses };
}

export const genie: Genie<PublicView> = {
  offers: {
    extraDraw: 'Both players draw `count` cards, but never the last of a deck.',
    healingRain: 'Every creature in play heals `amount` damage.',
  },
  describe: ({ turn, current, phase, sides }) => ({
    turn,
    seatToMove: current,
    phase,
    sides: sides.map(({ score, active, bench, handCount, deckCount, choosing }) => ({
      score,
      active: active ? creatureOf(active) : null,
      bench: bench.map(creatureOf),
      cardsInHand: handCount,
      cardsInDeck: deckCount,
      choosing: choosing ?? null,
    })),
  }),
};
