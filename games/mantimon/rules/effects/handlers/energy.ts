import { about } from '../../creatures.ts';
import { playerAt } from '../../state.ts';
import { discardEnergy as toDiscard, removeCard, takeEnergy } from '../../zones.ts';
import { done, type Handler } from '../context.ts';
import type { EffectOf } from '../effect.ts';

/** The effect's user chooses, unless it makes no difference. */
export const discardEnergy: Handler<EffectOf<'discard_energy'>> = {
  appliesTo: (creature) => creature.energy.length > 0,
  run({ state, seat, targets: [target], parameters: { count }, answer }) {
    if (!target) return done('discardedEnergy', []);
    const { energy } = target.creature;
    if (!answer && energy.length > count && new Set(energy).size > 1) {
      return { question: { seat, kind: 'energy', options: [...energy], min: count, max: count } };
    }
    const cards = answer ?? energy.slice(0, count);
    for (const card of cards) removeCard(energy, card);
    toDiscard(state, playerAt(state, target.seat), cards);
    return done('discardedEnergy', [about(target.seat, target.creature, { cards })]);
  },
};

export const attachEnergy: Handler<EffectOf<'attach_energy'>> = {
  couldWork: ({ state, player }) =>
    (state.rules.energy.source === 'cards' ? player.deck : player.energyDeck).length > 0,
  run: ({ state, player, targets, parameters: { count }, random }) =>
    done(
      'attachedEnergy',
      targets.flatMap(({ seat, creature }) => {
        const cards: string[] = [];
        for (let left = count; left > 0; left--) {
          const card = takeEnergy(state, player, random);
          if (card !== undefined) cards.push(card);
        }
        creature.energy.push(...cards);
        return cards.length > 0 ? [about(seat, creature, { cards })] : [];
      }),
    ),
};
