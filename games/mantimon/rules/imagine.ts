import { at } from '#shared/kit/at';
import type { Views } from '#shared/kit/rules';
import { energyCardId, type CardRegistry } from './cards.ts';
import type { MantimonSettings } from './settings.ts';
import { SEATS, type Choice, type MantimonState, type Player } from './state.ts';
import { copyCreature, type PrivateView, type PublicView, type SideView } from './visibility.ts';

export type MantimonViews = Views<PublicView, PrivateView>;

/** Stands for each card that the seat cannot see. */
const UNSEEN = energyCardId('colourless');

function unseen(count: number): string[] {
  return Array<string>(count).fill(UNSEEN);
}

function playerFrom(side: SideView, rules: MantimonSettings, own: PrivateView | undefined): Player {
  return {
    deck: unseen(side.deckCount),
    hand: own ? [...own.hand] : unseen(side.handCount),
    active: side.active ? copyCreature(side.active) : null,
    bench: side.bench.map(copyCreature),
    faceDown: own ? [...own.faceDown] : unseen(side.faceDownCount),
    prizes: unseen(side.prizeCount),
    discard: [...side.discard],
    energyDeck: unseen(rules.energy.source === 'generated' ? 1 : side.energyDeckCount),
    energyZone: [...side.energyZone],
    score: side.score,
    flags: { ...side.flags },
    timeouts: 0,
    redrawn: [],
  };
}

/**
 * A state that agrees with all that a seat can see, with stand-ins for the rest and no agenda. The
 * validator gives the same answers on it as on the real one, so the table and the bots use it.
 *
 * @param seat undefined for a spectator
 * @example legalActions(imagine(views, seat, settings, cards), seat)
 */
export function imagine(
  { public: view, private: own }: MantimonViews,
  seat: number | undefined,
  rules: MantimonSettings,
  cards: CardRegistry,
): MantimonState {
  const { turn, current, phase, stadium, stadiumOwner, sides, ending, winner } = view;
  const players = SEATS.map((side) =>
    playerFrom(at(sides, side), rules, side === seat ? own : undefined),
  );
  const choices = SEATS.flatMap((side): Choice[] => {
    if (side === seat && own?.choice) return [{ ...own.choice, seat }];
    const kind = at(sides, side).choosing;
    return kind ? [{ id: 0, seat: side, kind, options: [], min: 0, max: 0 }] : [];
  });
  const ids = players.flatMap(({ active, bench }) => [
    active?.id ?? 0,
    ...bench.map(({ id }) => id),
  ]);
  return {
    game: 'mantimon',
    rules,
    cards,
    players,
    turn,
    current,
    phase,
    stadium: stadium === undefined ? null : { card: stadium, owner: stadiumOwner ?? 0 },
    agenda: [],
    choices,
    nextInstance: 1 + Math.max(...ids),
    nextChoice: 1 + (own?.choice?.id ?? 0),
    result: ending ? { winner: winner ?? null, ending } : null,
  };
}
