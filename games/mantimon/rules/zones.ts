import type { Random } from '#shared/kit/random';
import { cardOf } from './cards.ts';
import type { MantimonState, Player } from './state.ts';

/** Takes one copy of a card out of a zone that has it. */
export function removeCard(zone: string[], card: string): void {
  const index = zone.lastIndexOf(card);
  if (index < 0) throw new RangeError(`${card} is not in that zone.`);
  zone.splice(index, 1);
}

export function moveCards(cards: readonly string[], from: string[], to: string[]): void {
  for (const card of cards) removeCard(from, card);
  to.push(...cards);
}

/** Takes up to `count` cards off the top. */
export function takeTop(zone: string[], count: number): string[] {
  return zone.splice(Math.max(0, zone.length - count));
}

export function shuffleDeck(player: Player, random: Random): void {
  player.deck = random.shuffle(player.deck);
}

export function roomInHand({ rules }: MantimonState, { hand }: Player): number {
  return Math.max(0, (rules.deck.handLimit ?? Infinity) - hand.length);
}

export function roomOnBench({ rules }: MantimonState, { bench }: Player): number {
  return rules.bench.size - bench.length;
}

/** Draws as many as the deck has and the hand holds. @returns how many that was */
export function drawCards(state: MantimonState, player: Player, count: number): number {
  const drawn = takeTop(player.deck, Math.min(count, roomInHand(state, player)));
  player.hand.push(...drawn);
  return drawn.length;
}

/** Where a player attaches energy from. */
export function energyAtHand(state: MantimonState, player: Player): string[] {
  return state.rules.energy.source === 'cards' ? player.hand : player.energyZone;
}

/** The next energy from a player's supply, if there is any. */
export function takeEnergy(
  state: MantimonState,
  player: Player,
  random: Random,
): string | undefined {
  switch (state.rules.energy.source) {
    case 'deck':
      return player.energyDeck.pop();
    case 'generated':
      return random.choice(player.energyDeck);
    case 'cards': {
      const card = player.deck.findLast((id) => cardOf(state.cards, id).type === 'energy');
      if (card !== undefined) removeCard(player.deck, card);
      shuffleDeck(player, random);
      return card;
    }
  }
}

/** Energy that was made is no card, so it just goes. */
export function discardEnergy(
  state: MantimonState,
  player: Player,
  energy: readonly string[],
): void {
  if (state.rules.energy.source !== 'generated') player.discard.push(...energy);
}
