import type { CardDefinition, CardRegistry } from '../../../../rules/cards.ts';
import { STAGES, TRAINER_TYPES, type EnergyType } from '../../../../rules/enums.ts';

export const KINDS = ['creature', ...STAGES, 'trainer', ...TRAINER_TYPES, 'energy'] as const;
export type Kind = (typeof KINDS)[number];

export interface CardFilter {
  words: string;
  kind: Kind | 'any';
  /** With none, every type, and trainers too. */
  types: readonly EnergyType[];
}

/** Text without its case, accents, spaces and punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function kindsOf(card: CardDefinition): Kind[] {
  if (card.type === 'creature') return [card.type, card.stage];
  return card.type === 'trainer' ? [card.type, card.trainerType] : [card.type];
}

/** Every word must be somewhere in the card's name or text. */
export function searchCards(
  cards: CardRegistry,
  { words, kind, types }: CardFilter,
  textOf: (card: CardDefinition) => string,
): CardDefinition[] {
  const wanted = words.split(/\s+/).map(fold).filter(Boolean);
  return Object.values(cards).filter((card) => {
    if (kind !== 'any' && !kindsOf(card).includes(kind)) return false;
    if (types.length > 0 && (card.type === 'trainer' || !types.includes(card.energyType)))
      return false;
    if (wanted.length === 0) return true;
    const text = `${card.name} ${textOf(card)}`.split(/\s+/).map(fold).join(' ');
    return wanted.every((word) => text.includes(word));
  });
}
