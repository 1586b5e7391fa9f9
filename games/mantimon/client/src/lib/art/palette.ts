import type { CardDefinition } from '../../../../rules/cards.ts';
import type { EnergyType, TrainerType } from '../../../../rules/enums.ts';

/** Dark lettering can be read on every one of these. */
export const ENERGY_COLOURS: Record<EnergyType, string> = {
  leaf: '#62d96b',
  ember: '#ff8347',
  tide: '#4ab0ff',
  spark: '#ffdb3d',
  stone: '#cfa271',
  frost: '#a5eef5',
  dream: '#ff94d4',
  shade: '#a68cf5',
  colourless: '#dcdad2',
};

const TRAINER_COLOURS: Record<TrainerType, string> = {
  item: '#8fb4d9',
  supporter: '#f2a59b',
  stadium: '#7fd1b9',
  tool: '#bfb0d9',
};

export const INK = '#171325';

export function colourOf(card: CardDefinition): string {
  return card.type === 'trainer'
    ? TRAINER_COLOURS[card.trainerType]
    : ENERGY_COLOURS[card.energyType];
}

/** Blends two `#rrggbb` colours; `share` is how much there is of the second. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const read = (colour: string): number => parseInt(colour.slice(start, start + 2), 16);
    const value = Math.round(read(from) * (1 - share) + read(to) * share);
    return value.toString(16).padStart(2, '0');
  });
  return `#${channels.join('')}`;
}
