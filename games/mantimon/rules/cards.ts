import * as z from 'zod';
import { lengthOf } from '#shared/protocol/limits';
import { hasInvisible } from '#shared/protocol/visible-text';
import { effectShape } from './effects/effect.ts';
import { ENERGY_TYPES, STAGES } from './enums.ts';

export const cardIdShape = z
  .string()
  .max(40)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'an id is in lower-kebab-case')
  // Ids are keys of plain objects, and every one of those inherits this one.
  .regex(/^(?!constructor$)/, 'that id is reserved');
const MAX_NAME_LENGTH = 28;
const name = z
  .string()
  .trim()
  .min(1)
  .refine(
    (text) => lengthOf(text) <= MAX_NAME_LENGTH,
    `a name has at most ${MAX_NAME_LENGTH} characters`,
  )
  // Joiners and tags are controls too, but are allowed where they shape a word or an emoji.
  .refine((text) => !/\p{C}/u.test(text) || !hasInvisible(text), 'it holds a control character');
const energyType = z.enum(ENERGY_TYPES);
const effects = z.array(effectShape).max(4);

/** A standing change to the creature that has it, or from a stadium to all; `only` narrows it to a type. */
const modifierShape = z.strictObject({
  stat: z.enum(['damageDealt', 'damageTaken', 'retreatCost', 'hp']),
  amount: z.int().min(-100).max(100),
  only: energyType.optional(),
});
export type Modifier = z.output<typeof modifierShape>;

const attackShape = z.strictObject({
  name,
  cost: z.array(energyType).max(5),
  damage: z.int().min(0).max(500),
  effects: effects.default([]),
});
export type Attack = z.output<typeof attackShape>;

/** With effects it can be used once a turn; a modifier holds all the time. */
const abilityShape = z
  .strictObject({ name, effects: effects.default([]), modifier: modifierShape.optional() })
  .refine((ability) => ability.effects.length > 0 !== (ability.modifier !== undefined), {
    error: 'an ability has either effects or a modifier',
  });
export type Ability = z.output<typeof abilityShape>;

const creatureShape = z
  .strictObject({
    type: z.literal('creature'),
    id: cardIdShape,
    name,
    energyType,
    stage: z.enum(STAGES),
    evolvesFrom: cardIdShape.optional(),
    hp: z.int().min(10).max(500),
    attacks: z.array(attackShape).min(1).max(3),
    abilities: z.array(abilityShape).max(2).default([]),
    weakness: energyType.optional(),
    resistance: energyType.optional(),
    retreatCost: z.int().min(0).max(5),
    /** What the opponent gets for knocking it out. */
    points: z.int().min(1).max(3).default(1),
    /** The body plan that its picture is drawn on. An unknown one is picked from the id. */
    form: z.string().max(20).optional(),
  })
  .refine((card) => (card.stage === 'basic') === (card.evolvesFrom === undefined), {
    path: ['evolvesFrom'],
    error: 'an evolution names what it evolves from, and a basic does not',
  });

const trainerFields = { type: z.literal('trainer'), id: cardIdShape, name };
const trainerShape = z.discriminatedUnion('trainerType', [
  z.strictObject({
    ...trainerFields,
    trainerType: z.enum(['item', 'supporter']),
    effects: effects.min(1),
  }),
  z.strictObject({
    ...trainerFields,
    trainerType: z.enum(['stadium', 'tool']),
    modifier: modifierShape,
  }),
]);

const energyShape = z.strictObject({
  type: z.literal('energy'),
  id: cardIdShape,
  name,
  energyType,
});

export const cardShape = z.discriminatedUnion('type', [creatureShape, trainerShape, energyShape]);

/**
 * The unchanging template of a card.
 *
 * @example cardShape.parse({ type: 'energy', id: 'leaf-energy', name: 'Leaf Energy', energyType: 'leaf' })
 */
export type CardDefinition = z.output<typeof cardShape>;
export type CreatureCard = z.output<typeof creatureShape>;
export type TrainerCard = z.output<typeof trainerShape>;

/** Definitions by id. As a match's content it is the whole set, so it gives no deck away. */
export const registryShape = z.record(cardIdShape, cardShape);
export type CardRegistry = z.output<typeof registryShape>;

/** For an id that is known to be there. */
export function cardOf(cards: CardRegistry, id: string): CardDefinition {
  const card = cards[id];
  if (!card) throw new RangeError(`There is no card ${id}.`);
  return card;
}

export function isBasic(card: CardDefinition): boolean {
  return card.type === 'creature' && card.stage === 'basic';
}

/** Every set has one such card for each energy type. */
export function energyCardId(type: (typeof ENERGY_TYPES)[number]): string {
  return `${type}-energy`;
}
