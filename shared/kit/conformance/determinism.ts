import { Playback } from '../playback.ts';
import type { Rules } from '../rules.ts';
import type { Played } from './bots.ts';
import type { Problem } from './failure.ts';
import { findNonJson, throughJson } from './plain-json.ts';

/** The same record gives the same checksum at every step. */
export function checkReplay(rules: Rules, { record, checksums }: Played): Problem {
  const playback = new Playback(rules, record);
  for (const expected of checksums) {
    playback.step();
    if (playback.match.checksum() !== expected) {
      return `The replay leaves the match at tick ${playback.match.tick}. Rules may depend only on the state, the command and the Random that they are handed, and only apply may change the state.`;
    }
  }
  return undefined;
}

/** A state sent through JSON after any step plays on as one that never was. */
export function checkJson(rules: Rules, { record }: Played): Problem {
  const [kept, sent] = [new Playback(rules, record), new Playback(rules, record)];
  while (!kept.done) {
    const { state, tick } = sent.match;
    const part = findNonJson(state, 'state');
    if (part) return `At tick ${tick}, ${part} is not plain JSON.`;
    sent.restore({ ...sent.match.snapshot(), state: throughJson(state) });
    kept.step();
    sent.step();
    if (sent.match.checksum() !== kept.match.checksum()) {
      return `Sent through JSON at tick ${tick}, the state plays on differently. Keep nothing outside the state, and no object in two places within it.`;
    }
  }
  return undefined;
}
