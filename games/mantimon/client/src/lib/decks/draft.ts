import * as z from 'zod';
import { deckShape } from '../../../../rules/deck.ts';
import { PRESET_NAMES } from '../../../../rules/rules-config.ts';
import { EMPTY_DECK } from './deck-edits.ts';

const draftShape = z.object({
  /** The saved deck that Save replaces. Version 1.0.0's `id` is dropped: it may be another player's. */
  savedId: z.string().optional(),
  /** The cards came from a text list since the last save. */
  fromList: z.boolean().optional(),
  name: z.string(),
  preset: z.enum(PRESET_NAMES),
  deck: deckShape,
});

/** The deck in the builder. It outlives a reload or a match, but not the tab. */
export type Draft = z.output<typeof draftShape>;

export const BLANK_DRAFT: Draft = { name: '', preset: 'default', deck: EMPTY_DECK };

export function readDraft(kept: unknown): Draft {
  return draftShape.safeParse(kept).data ?? BLANK_DRAFT;
}
