import type { Match } from '../match.ts';
import { Playback } from '../playback.ts';
import type { MatchRecord } from '../record.ts';
import type { Rules } from '../rules.ts';
import type { Problem } from './failure.ts';

/** Late enough for play to be under way, and early enough for the shortest trial. */
const STEPS_BETWEEN_INJECTIONS = 15;

/**
 * Gives a function to call before each step of a match. It injects each of the game's events once,
 * as soon after its turn as the rules allow, so that every other check meets them in the record.
 */
export function injector(match: Match): () => void {
  const due = new Map(
    Object.keys(match.rules.injections ?? {}).map((type, index) => [
      type,
      (index + 1) * STEPS_BETWEEN_INJECTIONS,
    ]),
  );
  let step = 0;
  return () => {
    step++;
    for (const [type, from] of due) if (step >= from && !match.inject({ type })) due.delete(type);
  };
}

/** Every injection works with no parameters and refuses junk, and asking changes nothing. */
export function checkInjections(rules: Rules, { record }: { record: MatchRecord }): Problem {
  for (const [type, injection] of Object.entries(rules.injections ?? {})) {
    const { data: defaults } = injection.parameters.safeParse({});
    if (!defaults) return `The injection ${type} needs a default for every parameter.`;
    for (const field of Object.keys(defaults)) {
      if (injection.parameters.safeParse({ [field]: { notAParameter: true } }).success) {
        return `The injection ${type} takes junk as its ${field}. Make its shape stricter.`;
      }
    }
    const { match } = new Playback(rules, record);
    const before = match.checksum();
    injection.refusal?.(match.state, defaults);
    if (match.checksum() !== before) {
      return `The refusal of the injection ${type} changed the state. Only apply may do so.`;
    }
  }
  return undefined;
}
