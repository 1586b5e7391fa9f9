import * as z from 'zod';
import { deckShape } from '../../../../rules/deck.ts';
import { PRESET_NAMES } from '../../../../rules/rules-config.ts';
import { EMPTY_DECK } from './deck-edits.ts';

const KEY = 'mantimon.draft';
const draftShape = z.object({
  /** That of the saved deck which saving replaces. */
  id: z.string().optional(),
  name: z.string(),
  preset: z.enum(PRESET_NAMES),
  deck: deckShape,
});

/** The deck on the workbench. It outlives a reload or a match, but not the tab. */
export type Draft = z.output<typeof draftShape>;

export const BLANK_DRAFT: Draft = { name: '', preset: 'default', deck: EMPTY_DECK };

export function recallDraft(): Draft {
  try {
    return draftShape.parse(JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return BLANK_DRAFT;
  }
}

export function keepDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // Where storage is forbidden, the draft lasts as long as the page.
  }
}
