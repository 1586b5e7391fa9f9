import { mayHear } from '../audience.ts';
import type { Match } from '../match.ts';
import { Playback, RecordError } from '../playback.ts';
import { SeededRandom, seedFrom } from '../random.ts';
import type { GameEvent, Rules } from '../rules.ts';
import type { Played } from './bots.ts';
import type { Problem } from './failure.ts';
import { findDifference } from './plain-json.ts';
import { distinctInputs } from './refusals.ts';

/** All that a seat can find out without making a move. */
function knowledge(match: Match, seat: number, inputs: readonly unknown[]): object {
  const { rules, state } = match;
  return {
    views: match.views(seat),
    legal: rules.legal?.(state, seat),
    timers: match.waits().map((wait) => [wait.seat, wait.seconds]),
    refusals: inputs.map((input) => rules.refusal(state, seat, input)),
  };
}

/** What the seat hears in the next step; nothing when the recorded move no longer fits the state. */
function hearStep(playback: Playback, seat: number): GameEvent[] | undefined {
  try {
    playback.step();
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
  return playback.match.takeEvents().filter((event) => mayHear(event, seat));
}

/** A step may turn up something hidden, such as a drawn card, but then the seat's views show it too. */
function eventProblem(real: Playback, scrambled: Playback, seat: number): Problem {
  const [expected, heard] = [hearStep(real, seat), hearStep(scrambled, seat)];
  if (!heard || findDifference(real.match.views(seat), scrambled.match.views(seat), 'views')) {
    return undefined;
  }
  return findDifference(expected, heard, 'events');
}

/** Scrambling what a seat may not know changes neither its views, its events nor its refusals. */
export function checkSecrets(rules: Rules, { record }: Played): Problem {
  const { secrets } = rules;
  if (!secrets) return undefined;
  const inputs = distinctInputs(record).map((input) => rules.input.parse(input));
  const random = new SeededRandom(seedFrom('scramble'));
  const [real, scrambled] = [new Playback(rules, record), new Playback(rules, record)];
  let redrawn = false;
  while (!real.done) {
    const { pace, tick } = real.match;
    if (pace.turnBased && record.commands[real.commandsPlayed]?.tick !== tick) {
      real.step();
      continue;
    }
    const before = real.match.snapshot();
    for (let seat = 0; seat < record.config.seats; seat++) {
      const state = structuredClone(before.state);
      secrets.scramble(state, seat, random);
      redrawn ||= findDifference(before.state, state, 'state') !== undefined;
      real.restore(before);
      scrambled.restore({ ...before, state });
      const known = knowledge(real.match, seat, inputs);
      const leak =
        findDifference(known, knowledge(scrambled.match, seat, inputs), 'its') ??
        eventProblem(real, scrambled, seat);
      if (leak) {
        return `At tick ${tick}, seat ${seat} notices a scramble: ${leak}. Build what it gets from what it may know.`;
      }
    }
  }
  return redrawn ? undefined : 'The scramble never changed the state, so no secret was checked.';
}
