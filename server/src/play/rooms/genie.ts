import * as z from 'zod';
import type { MatchHandler } from '#shared/kit/match-handler';
import type { InjectedEvent } from '#shared/kit/record';
import { Refused } from '#shared/protocol/errors';
import type { Ingested } from '#shared/protocol/genie';
import type { LiveMatch } from './live-match.ts';

function injectableIn({ rules, genie }: MatchHandler): Ingested['injectable'] {
  return Object.entries(rules.injections ?? {}).flatMap(([type, { parameters }]) => {
    const description = genie?.offers[type];
    if (description === undefined) return [];
    const shape = z.toJSONSchema(parameters, { io: 'input' });
    const properties = { type: { const: type }, ...shape.properties };
    return [
      {
        type,
        description,
        schema: { ...shape, properties, required: ['type', ...(shape.required ?? [])] },
      },
    ];
  });
}

/** Nobody may help or hinder a player where the result counts for something. */
function refuseIfItCounts({ terms, isScoreAttack }: LiveMatch): void {
  if (isScoreAttack || terms.room.fixture || terms.unratedReason === undefined)
    throw new Refused('match_counts');
}

/** A room's current or last match, for an outside observer. */
export function ingest(handler: MatchHandler, live: LiveMatch, withSecrets: boolean): Ingested {
  if (withSecrets) refuseIfItCounts(live);
  const { match, terms, seats } = live;
  const secrets = withSecrets ? handler.rules.secrets : undefined;
  return {
    game: handler.rules.id,
    phase: live.phase,
    tick: match.tick,
    rated: terms.unratedReason === undefined,
    seats: seats.map((seat) => {
      const { username, bot, connected } = seat.view();
      return { username, bot, connected };
    }),
    state: { ...match.view() },
    summary: { ...handler.genie?.describe(match.view()) },
    events: live.recentEvents.map((event) => ({ ...event })),
    injectable: injectableIn(handler),
    ...(secrets && {
      secrets: seats.map((_, seat) => ({ ...secrets.view(match.state, seat) })),
    }),
  };
}

export function inject(handler: MatchHandler, live: LiveMatch, event: InjectedEvent): void {
  refuseIfItCounts(live);
  const offered = Object.keys(handler.genie?.offers ?? {});
  if (!offered.includes(event.type)) {
    throw new Refused('invalid_injection', { problem: `type is one of: ${offered.join(', ')}` });
  }
  live.injectEvent(event);
}
