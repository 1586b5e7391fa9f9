import { about, switchIn } from '../../creatures.ts';
import type { Change } from '../../events.ts';
import { playerAt } from '../../state.ts';
import { done, type EffectUser, type Handler } from '../context.ts';
import type { Effect, EffectOf } from '../effect.ts';

const DAMAGE_COUNTER = 10;

export const coinFlip: Handler<EffectOf<'coin_flip'>> = {
  run({ seat, parameters: { flips, heads, tails }, random }) {
    const changes: Change[] = [];
    const then: Effect[] = [];
    while (changes.length < flips) {
      const isHeads = random.int(2) === 0;
      changes.push({ seat, heads: isHeads });
      then.push(...(isHeads ? heads : tails));
    }
    return { success: true, message: 'flipped', changes, then };
  },
};

function timesOf({ per }: EffectOf<'boost_damage'>, { player, source }: EffectUser): number {
  switch (per) {
    case undefined:
      return 1;
    case 'bench':
      return player.bench.length;
    case 'energy':
      return source?.energy.length ?? 0;
    case 'damage':
      return Math.floor((source?.damage ?? 0) / DAMAGE_COUNTER);
  }
}

export const boostDamage: Handler<EffectOf<'boost_damage'>> = {
  couldWork: (user, parameters) =>
    (user.state.turn > 1 || user.state.rules.firstTurn.attack) && timesOf(parameters, user) > 0,
  run(context) {
    const amount = context.parameters.amount * timesOf(context.parameters, context);
    context.player.flags.boost += amount;
    return done('boosted', amount > 0 ? [{ seat: context.seat, amount }] : []);
  },
};

export const switchActive: Handler<EffectOf<'switch_active'>> = {
  run: ({ state, targets }) =>
    done(
      'switchedIn',
      targets.map(({ seat, creature }) => {
        switchIn(playerAt(state, seat), creature);
        return about(seat, creature);
      }),
    ),
};
