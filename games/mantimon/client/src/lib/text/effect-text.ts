import type { Translate } from '#shared/bridge/funday-bridge';
import type { Modifier } from '../../../../rules/cards.ts';
import type { Effect, EffectOf, Target } from '../../../../rules/effects/effect.ts';

/** What an effect is printed on, which decides whom "self" means. */
type Origin = 'attack' | 'ability' | 'trainer';

function targetText(target: Target, t: Translate, origin: Origin): string {
  return t(`cards.targets.${target === 'self' && origin === 'trainer' ? 'ownActive' : target}`);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function flipText(flip: EffectOf<'coin_flip'>, t: Translate, origin: Origin): string {
  const branches = (['heads', 'tails'] as const)
    .filter((side) => flip[side].length > 0)
    .map((side) =>
      t(`cards.effects.${flip.flips === 1 ? 'once' : 'each'}.${side}`, {
        then: flip[side].map((effect) => clause(effect, t, origin)).join('; '),
      }),
    );
  return [t('cards.effects.coin_flip', { count: flip.flips }), ...branches].join('. ');
}

/** In lower case and with no full stop, so that it can follow "if heads,". */
function clause(effect: Effect, t: Translate, origin: Origin): string {
  const key = `cards.effects.${effect.handler}`;
  const target = 'target' in effect ? targetText(effect.target, t, origin) : '';
  switch (effect.handler) {
    case 'coin_flip':
      return flipText(effect, t, origin);
    case 'deal_damage':
    case 'heal':
    case 'guard':
      return t(key, { amount: effect.amount, target });
    case 'draw_cards':
    case 'recover_cards':
      return t(key, { count: effect.count });
    case 'discard_energy':
    case 'attach_energy':
      return t(key, { count: effect.count, target });
    case 'remove_status':
      return t(key, { target });
    case 'apply_status':
      return t(`${key}.${effect.status}`, { target });
    case 'discard_cards':
      return t(`${key}.${effect.who}`, { count: effect.count });
    case 'search_deck':
      return t(`${key}.${effect.find}`, { count: effect.count });
    case 'switch_active':
      return t(`${key}.${effect.target}`);
    case 'boost_damage':
      return t(`${key}.${origin === 'attack' ? 'now' : 'thisTurn'}`, {
        amount: effect.amount,
        per: effect.per
          ? ` ${t(`cards.effects.per.${effect.per}`, { target: targetText('self', t, origin) })}`
          : '',
      });
  }
}

/**
 * What effects do, in sentences made from their data.
 *
 * @example effectText([{ handler: 'draw_cards', count: 3 }], t) // 'Draw 3 cards.'
 */
export function effectText(
  effects: readonly Effect[],
  t: Translate,
  origin: Origin = 'attack',
): string {
  return effects.map((effect) => `${capitalised(clause(effect, t, origin))}.`).join(' ');
}

export function modifierText(
  { stat, amount, only }: Modifier,
  t: Translate,
  holder: 'ability' | 'tool' | 'stadium',
): string {
  const who = only
    ? t(`cards.holdersOfType.${holder}`, { type: t(`cards.energy.${only}`) })
    : t(`cards.holders.${holder}`);
  const direction = amount < 0 ? 'less' : 'more';
  return t(`cards.modifiers.${stat}.${direction}`, { who, amount: Math.abs(amount) });
}
