import { Playback } from '../playback.ts';
import type { MatchRecord } from '../record.ts';
import type { Rules } from '../rules.ts';
import type { Played } from './bots.ts';
import type { Problem } from './failure.ts';

const JUNK: unknown[] = [
  undefined,
  null,
  NaN,
  1e300,
  'not an input',
  [[null]],
  { notAnInput: true },
];
/** Junk is refused for its shape, so it need not be tried at every step. */
const STEPS_BETWEEN_JUNK = 50;
const MAX_INPUTS_TRIED = 16;

export function distinctInputs({ commands }: MatchRecord): unknown[] {
  const inputs = commands.flatMap((command) => (command.type === 'input' ? [command.input] : []));
  const distinct = new Map(inputs.map((input) => [JSON.stringify(input), input]));
  return [...distinct.values()];
}

/** Copies of a true input, each with junk in one field. */
function spoiled(input: unknown): unknown[] {
  if (typeof input !== 'object' || input === null) return [];
  return Object.keys(input).map((field) => ({ ...input, [field]: { notAnInput: true } }));
}

/** Junk is refused, and neither junk nor asking whether an input is refused changes anything. */
export function checkRefusals(rules: Rules, { record }: Played): Problem {
  const inputs = distinctInputs(record).slice(0, MAX_INPUTS_TRIED);
  const junk = [...JUNK, ...inputs.flatMap(spoiled)];
  const playback = new Playback(rules, record);
  const { match } = playback;
  for (let step = 0; !playback.done; step++) {
    const before = match.checksum();
    for (let seat = 0; seat < match.config.seats; seat++) {
      for (const input of step % STEPS_BETWEEN_JUNK === 0 ? junk : []) {
        if (!match.submit(seat, input)) {
          return `The junk ${JSON.stringify(input)} was accepted. Make the input's shape stricter.`;
        }
      }
      for (const input of inputs) rules.refusal(match.state, seat, rules.input.parse(input));
      if (rules.legal?.(match.state, seat).some((input) => rules.refusal(match.state, seat, input)))
        return `At tick ${match.tick}, legal lists an input that seat ${seat} is refused.`;
    }
    if (match.checksum() !== before) {
      return `At tick ${match.tick}, refusal changed the state. Only apply may do so.`;
    }
    playback.step();
  }
  return undefined;
}
