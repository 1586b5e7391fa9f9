import type { Translate } from '#shared/bridge/funday-bridge';
import { cardOf, type CardRegistry } from '../../../../rules/cards.ts';
import type { MantimonEvent } from '../../../../rules/events.ts';
import { nameOf } from '../text/card-text.ts';

function keyOf({ type, heads, status, affinity, cards }: MantimonEvent): string {
  if (type === 'flipped') return `${heads ? 'heads' : 'tails'}${status ? 'Against' : ''}`;
  if (type === 'damaged') return status ? 'suffered' : (affinity ?? type);
  return type === 'searched' && cards?.length ? 'searchedToBench' : type;
}

/** What an event says in the log, after the name of the player whom it concerns. */
export function logLine(event: MantimonEvent, registry: CardRegistry, t: Translate): string {
  const named = (id: string): string => nameOf(cardOf(registry, id).name, t);
  const { card, cards = [], name, amount = 0, status } = event;
  return t(`table.log.${keyOf(event)}`, {
    card: card ? named(card) : '',
    cards: cards.map(named).join(', '),
    name: name ? nameOf(name, t) : '',
    count: amount,
    status: status ? t(`table.status.${status}`) : '',
  });
}
