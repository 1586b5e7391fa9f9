import * as z from 'zod';

const card = z.string().max(40).describe("A card's id, from your hand or your energy zone");
const slot = z
  .int()
  .min(0)
  .max(8)
  .describe('On your side: 0 is the active spot, and the bench counts from 1');
const index = z.int().min(0).max(200);

export const actionShape = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('playCreature'), card }),
  z.strictObject({ type: z.literal('evolve'), card, slot }),
  /** From the energy zone, or from the hand where energy is cards. */
  z.strictObject({ type: z.literal('attachEnergy'), card, slot }),
  /** A tool needs a slot. */
  z.strictObject({ type: z.literal('playTrainer'), card, slot: slot.optional() }),
  z.strictObject({ type: z.literal('useAbility'), slot, ability: index }),
  z.strictObject({ type: z.literal('attack'), attack: index }),
  /** `slot` is the benched creature that comes in. */
  z.strictObject({ type: z.literal('retreat'), slot }),
  z.strictObject({ type: z.literal('pass') }),

  z.strictObject({
    type: z.literal('choose'),
    picks: z
      .array(index)
      .max(100)
      .describe(
        "Indexes into the choice's options. In a placement the first is the active creature",
      ),
  }),
]);

/**
 * What a player asks for. A card is named by its definition, so no id can follow it through a shuffle.
 *
 * @example { type: 'attachEnergy', card: 'leaf-energy', slot: 0 }
 */
export type Action = z.output<typeof actionShape>;
export type ActionType = Action['type'];
export type ActionOf<Type extends ActionType> = Extract<Action, { type: Type }>;
