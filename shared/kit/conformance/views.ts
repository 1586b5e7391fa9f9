import { Encoder } from '@colyseus/schema';
import { Playback } from '../playback.ts';
import type { Rules } from '../rules.ts';
import type { Played } from './bots.ts';
import type { Problem } from './failure.ts';
import { findDifference } from './plain-json.ts';
import { ViewWire } from './view-wire.ts';

/** A prime, so that joins don't keep time with anything in a game. */
const TICKS_BETWEEN_JOINS = 7;

/** Encoded, patched and decoded, the view equals the original at every step. */
export function checkViews(rules: Rules, { record }: Played): Problem {
  const playback = new Playback(rules, record);
  const { match } = playback;
  const wire = new ViewWire(rules.viewSchema);
  wire.join('a client who was there from the start');
  for (;;) {
    const { tick } = match;
    const view = match.view();
    const patchBytes = wire.send(view);
    const fullBytes = tick % TICKS_BETWEEN_JOINS === 0 ? wire.join('a late joiner') : 0;
    const bytes = Math.max(patchBytes, fullBytes);
    if (bytes > Encoder.BUFFER_SIZE) {
      return `At tick ${tick} the view takes ${bytes} bytes, and the encoder has ${Encoder.BUFFER_SIZE}.`;
    }
    for (const [client, received] of wire.received()) {
      const difference = findDifference(view, received, 'view');
      if (difference) {
        return `At tick ${tick}, for ${client}, ${difference}. Give it a field in the view schema that can hold it.`;
      }
    }
    if (playback.done) return undefined;

    const before = JSON.stringify(view);
    playback.step();
    if (JSON.stringify(view) !== before) {
      return `The view of tick ${tick} changed afterwards. Copy what it takes from the state.`;
    }
  }
}
