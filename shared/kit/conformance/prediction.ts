import { at } from '../at.ts';
import { Playback } from '../playback.ts';
import type { Rules } from '../rules.ts';
import type { Played } from './bots.ts';
import type { Problem } from './failure.ts';
import { findDifference } from './plain-json.ts';

/**
 * With nothing unforeseen, prediction equals the authority. Unforeseen are chance, another seat's
 * command, the game's `surprises` and the end of the match.
 */
export function checkPrediction(rules: Rules, { record }: Played): Problem {
  if (!rules.predict) return undefined;
  const playback = new Playback(rules, record);
  const { match } = playback;
  let compared = 0;
  while (!playback.done) {
    const before = Array.from({ length: match.config.seats }, (_, seat) => match.views(seat));
    const { commandsPlayed } = playback;
    const { randomPosition } = match;
    playback.step();
    const surprised = match.takeEvents().some(({ type }) => rules.surprises?.includes(type));
    if (surprised || match.outcome || match.randomPosition !== randomPosition) continue;

    const commands = record.commands.slice(commandsPlayed, playback.commandsPlayed);
    for (let seat = 0; seat < match.config.seats; seat++) {
      const inputs = commands.flatMap((command) =>
        command.type === 'input' && command.seat === seat ? [command.input] : [],
      );
      if (inputs.length < commands.length) continue;
      const foreseen = structuredClone(at(before, seat));
      rules.predict(foreseen, seat, inputs, match.config.settings);
      const difference = findDifference(match.views(seat), foreseen, 'views');
      if (difference) {
        return `At tick ${match.tick}, as seat ${seat} predicts it, ${difference}. Have predict run the rules' own code.`;
      }
      compared++;
    }
  }
  return compared > 0 ? undefined : 'No tick could be foreseen, so predict was never checked.';
}
