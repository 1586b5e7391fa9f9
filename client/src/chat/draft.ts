import { LIMITS, lengthOf } from '#shared/protocol/limits';

/** Negative when the line is too long. Counted as the server counts. */
export function charactersLeft(draft: string): number {
  return LIMITS.chatMax - lengthOf(draft.trim());
}

/** Puts a refused line back, in front of whatever has been typed since. */
export function restoreDraft(refused: string | undefined, typedSince: string): string {
  return [refused, typedSince].filter(Boolean).join(' ');
}
