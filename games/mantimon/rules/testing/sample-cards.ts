import type * as z from 'zod';
import { cardShape, energyCardId, type CardDefinition, type Modifier } from '../cards.ts';
import type { effectShape } from '../effects/effect.ts';
import { ENERGY_TYPES } from '../enums.ts';

type CreatureInput = Extract<z.input<typeof cardShape>, { type: 'creature' }>;
export type EffectInput = z.input<typeof effectShape>;

/** A colourless basic with 100 HP, a free attack for 20 and a retreat cost of 1, unless told otherwise. */
export function creature(id: string, fields: Partial<CreatureInput> = {}): CardDefinition {
  return cardShape.parse({
    type: 'creature',
    id,
    name: id,
    energyType: 'colourless',
    stage: 'basic',
    hp: 100,
    attacks: [{ name: 'Bump', cost: [], damage: 20 }],
    retreatCost: 1,
    ...fields,
  });
}

/** An ember basic whose one attack is free. */
export function attacker(id: string, damage: number, ...effects: EffectInput[]): CardDefinition {
  const attacks = [{ name: 'Strike', cost: [], damage, effects }];
  return creature(id, { energyType: 'ember', attacks });
}

export function item(id: string, ...effects: EffectInput[]): CardDefinition {
  return cardShape.parse({ type: 'trainer', trainerType: 'item', id, name: id, effects });
}

function lasting(trainerType: 'tool' | 'stadium', id: string, modifier: Modifier): CardDefinition {
  return cardShape.parse({ type: 'trainer', trainerType, id, name: id, modifier });
}

const DRAW = { handler: 'draw_cards', count: 1 } as const;

/** Cards that stay as they are when the shipped set is tuned. */
export const SAMPLE_CARDS: readonly CardDefinition[] = [
  creature('pup'),
  creature('hound', { stage: 'stage1', evolvesFrom: 'pup', hp: 120, points: 2 }),
  creature('wolf', { stage: 'stage2', evolvesFrom: 'hound', hp: 150, points: 3 }),
  creature('moss', { weakness: 'ember' }),
  creature('newt', { resistance: 'ember' }),
  creature('owl', { abilities: [{ name: 'Study', effects: [DRAW] }] }),
  creature('crab', {
    abilities: [{ name: 'Shell', modifier: { stat: 'damageTaken', amount: -10 } }],
  }),
  creature('ox', { attacks: [{ name: 'Charge', cost: ['leaf', 'colourless'], damage: 50 }] }),
  attacker('imp', 40),
  item('note', DRAW),
  cardShape.parse({
    type: 'trainer',
    trainerType: 'supporter',
    id: 'tutor',
    name: 'tutor',
    effects: [DRAW],
  }),
  lasting('tool', 'claw', { stat: 'damageDealt', amount: 10 }),
  lasting('tool', 'mitten', { stat: 'damageDealt', amount: -40 }),
  lasting('tool', 'boots', { stat: 'retreatCost', amount: -2 }),
  lasting('stadium', 'meadow', { stat: 'hp', amount: 20 }),
  lasting('stadium', 'forge', { stat: 'damageDealt', amount: 20, only: 'ember' }),
  ...ENERGY_TYPES.map((energyType) => {
    const id = energyCardId(energyType);
    return cardShape.parse({ type: 'energy', id, name: id, energyType });
  }),
];
