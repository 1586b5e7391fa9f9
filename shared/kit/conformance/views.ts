import { Encoder } from '@colyseus/schema';
import type { Match } from '../match.ts';
import { Playback } from '../playback.ts';
import type { Rules, ViewSchema } from '../rules.ts';
import type { Played } from './bots.ts';
import type { Problem } from './failure.ts';
import { findDifference } from './plain-json.ts';
import { ViewWire } from './view-wire.ts';

/** A prime, so that joins don't keep time with anything in a game. */
const TICKS_BETWEEN_JOINS = 7;

/** One of a match's views, on its way to its clients. */
interface Channel {
  name: string;
  wire: ViewWire;
  view(): object;
}

function openChannel(name: string, schema: ViewSchema, view: () => object): Channel {
  const wire = new ViewWire(schema);
  wire.join('a client who was there from the start');
  return { name, wire, view };
}

function channelsOf(match: Match): Channel[] {
  const { viewSchema, secrets } = match.rules;
  const channels = [openChannel('view', viewSchema, () => match.view())];
  for (let seat = 0; secrets && seat < match.config.seats; seat++) {
    const view = (): object => secrets.view(match.state, seat);
    channels.push(openChannel(`seat ${seat}'s private view`, secrets.schema, view));
  }
  return channels;
}

function sendProblem({ name, wire }: Channel, view: object, tick: number): Problem {
  const patchBytes = wire.send(view);
  const fullBytes = tick % TICKS_BETWEEN_JOINS === 0 ? wire.join('a late joiner') : 0;
  const bytes = Math.max(patchBytes, fullBytes);
  if (bytes > Encoder.BUFFER_SIZE) {
    return `At tick ${tick} the ${name} takes ${bytes} bytes, and the encoder has ${Encoder.BUFFER_SIZE}.`;
  }
  for (const [client, received] of wire.received()) {
    const difference = findDifference(view, received, name);
    if (difference) {
      return `At tick ${tick}, for ${client}, ${difference}. Give it a field in the view schema that can hold it.`;
    }
  }
  return undefined;
}

/** Encoded, patched and decoded, the public and private views equal the originals at every step. */
export function checkViews(rules: Rules, { record }: Played): Problem {
  const playback = new Playback(rules, record);
  const channels = channelsOf(playback.match);
  for (;;) {
    const { tick } = playback.match;
    const sent = channels.map((channel) => ({ channel, view: channel.view() }));
    const problem = sent.map(({ channel, view }) => sendProblem(channel, view, tick)).find(Boolean);
    if (problem !== undefined || playback.done) return problem;

    const views = sent.map(({ view }) => view);
    const before = JSON.stringify(views);
    playback.step();
    if (JSON.stringify(views) !== before) {
      return `A view of tick ${tick} changed afterwards. Copy what it takes from the state.`;
    }
  }
}
