import * as z from 'zod';
import type { Match } from './match.ts';

export const endingShape = z.object({
  reason: z.enum(['resigned', 'disconnected', 'clock', 'timeUp', 'played']),
  seat: z.int().optional().describe('Who resigned, was lost or ran out of time'),
  words: z.string().optional().describe("For `played`: a key in the game's bundle"),
});
/** Why a match ended. */
export type Ending = z.infer<typeof endingShape>;

/** Of a match that is over. Only its host can tell a lost connection from a resignation. */
export function endingOf(match: Match): Ending {
  const { tick, config, pace, rules, state, commandCount } = match;
  const last = match
    .commandsFrom(Math.max(0, commandCount - 2))
    .filter((command) => command.tick === tick);
  const isCalled = last.at(-1)?.type === 'timeUp';
  const cause = last.at(isCalled ? -2 : -1);
  if (cause?.type === 'forfeit') return { reason: 'resigned', seat: cause.seat };
  if (cause?.type === 'timeout' && !isCalled) return { reason: 'clock', seat: cause.seat };
  if (isCalled || tick >= config.timeLimit * pace.ticksPerSecond) return { reason: 'timeUp' };
  const words = rules.ending?.(state);
  return { reason: 'played', ...(words !== undefined && { words }) };
}
