import * as z from 'zod';
import { invalidInjection } from '#shared/kit/match';
import type { Injection, Refusal } from '#shared/kit/rules';
import { about, creaturesOf } from './creatures.ts';
import type { MantimonEvent } from './events.ts';
import type { MantimonState } from './state.ts';
import { drawCards } from './zones.ts';

const MAX_CARDS = 3;
const HEALING = { least: 10, usual: 30, most: 200 };

/** A choice lists its options when it is put, so the table must not change under it. */
function unlessBetweenMoves({ phase, choices }: MantimonState): Refusal | undefined {
  return phase === 'setup' || choices.length > 0
    ? invalidInjection('a player is in the middle of a choice')
    : undefined;
}

const extraDraw: Injection<MantimonState, MantimonEvent, { count: number }> = {
  parameters: z.strictObject({ count: z.int().min(1).max(MAX_CARDS).default(1) }),
  refusal: unlessBetweenMoves,
  apply(state, { count }, { emit }) {
    for (const [seat, player] of state.players.entries()) {
      // An empty deck can lose the match, so a gift never takes the last card.
      const amount = drawCards(state, player, Math.min(count, Math.max(0, player.deck.length - 1)));
      if (amount > 0) emit({ type: 'drew', seat, amount });
    }
  },
};

const healingRain: Injection<MantimonState, MantimonEvent, { amount: number }> = {
  parameters: z.strictObject({
    amount: z.int().min(HEALING.least).max(HEALING.most).default(HEALING.usual),
  }),
  refusal: unlessBetweenMoves,
  apply({ players }, parameters, { emit }) {
    for (const [seat, player] of players.entries()) {
      for (const creature of creaturesOf(player)) {
        const amount = Math.min(parameters.amount, creature.damage);
        creature.damage -= amount;
        if (amount > 0) emit({ type: 'healed', ...about(seat, creature, { amount }) });
      }
    }
  },
};

export const injections = { extraDraw, healingRain };
