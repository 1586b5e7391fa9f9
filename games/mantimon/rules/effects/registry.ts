import type { Handler } from './context.ts';
import type { Effect, EffectOf, HandlerName } from './effect.ts';
import { discardCards, drawCards, recoverCards, searchDeck } from './handlers/cards.ts';
import { attachEnergy, discardEnergy } from './handlers/energy.ts';
import { applyStatus, dealDamage, guard, heal, removeStatus } from './handlers/health.ts';
import { boostDamage, coinFlip, switchActive } from './handlers/tactics.ts';

/** A new effect gets its parameters in `effect.ts`; the compiler then asks for its handler here. */
const HANDLERS: { [Name in HandlerName]: Handler<EffectOf<Name>> } = {
  deal_damage: dealDamage,
  heal,
  draw_cards: drawCards,
  discard_cards: discardCards,
  apply_status: applyStatus,
  remove_status: removeStatus,
  coin_flip: coinFlip,
  discard_energy: discardEnergy,
  search_deck: searchDeck,
  boost_damage: boostDamage,
  guard,
  attach_energy: attachEnergy,
  switch_active: switchActive,
  recover_cards: recoverCards,
};

export function handlerOf(effect: Effect): Handler {
  return HANDLERS[effect.handler];
}
