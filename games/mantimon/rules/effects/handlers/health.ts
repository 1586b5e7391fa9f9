import { about, giveStatus } from '../../creatures.ts';
import { attackDamage, benchDamage, type Blow } from '../../damage.ts';
import { playerAt } from '../../state.ts';
import { done, type EffectContext, type Handler, type Targeted } from '../context.ts';
import type { EffectOf } from '../effect.ts';

/** Only an attack on the other side is modified, and weakness and resistance skip the bench. */
function blowTo(
  { seat, creature }: Targeted,
  context: EffectContext<EffectOf<'deal_damage'>>,
): Blow {
  const { state, source, origin, parameters } = context;
  const { amount } = parameters;
  if (origin !== 'attack' || seat === context.seat || !source) return { amount };
  return creature === playerAt(state, seat).active
    ? attackDamage(state, source, creature, amount)
    : benchDamage(state, source, creature, amount);
}

export const dealDamage: Handler<EffectOf<'deal_damage'>> = {
  run: (context) =>
    done(
      'damaged',
      context.targets.map((target) => {
        const blow = blowTo(target, context);
        target.creature.damage += blow.amount;
        return about(target.seat, target.creature, blow);
      }),
    ),
};

export const heal: Handler<EffectOf<'heal'>> = {
  appliesTo: (creature) => creature.damage > 0,
  run: ({ targets, parameters }) =>
    done(
      'healed',
      targets.map(({ seat, creature }) => {
        const amount = Math.min(parameters.amount, creature.damage);
        creature.damage -= amount;
        return about(seat, creature, { amount });
      }),
    ),
};

export const guard: Handler<EffectOf<'guard'>> = {
  run: ({ targets, parameters: { amount } }) =>
    done(
      'guarded',
      targets.map(({ seat, creature }) => {
        creature.guard += amount;
        return about(seat, creature, { amount });
      }),
    ),
};

export const applyStatus: Handler<EffectOf<'apply_status'>> = {
  appliesTo: (creature, { status }) => !creature.statuses.includes(status),
  couldWork: ({ player, source }, { target }) => target !== 'self' || source === player.active,
  run: ({ state, targets, parameters: { status } }) =>
    done(
      'statusApplied',
      targets
        // A benched creature has no statuses.
        .filter(({ seat, creature }) => creature === playerAt(state, seat).active)
        .map(({ seat, creature }) => {
          giveStatus(creature, status);
          return about(seat, creature, { status });
        }),
    ),
};

export const removeStatus: Handler<EffectOf<'remove_status'>> = {
  appliesTo: (creature) => creature.statuses.length > 0,
  run: ({ targets }) =>
    done(
      'statusRemoved',
      targets.flatMap(({ seat, creature }) =>
        creature.statuses.splice(0).map((status) => about(seat, creature, { status })),
      ),
    ),
};
