import { isDeepStrictEqual } from 'node:util';
import type { MatchResult } from '#shared/protocol/matches';
import type { Evidence } from './evidence.ts';

/** Written out rather than imported, so that the check does not follow the server into a mistake. */
const FIRST_RATING = 1000;

/** A result announced while the database is away has no ratings yet. */
function agrees(announced: MatchResult, stored: MatchResult): boolean {
  const told = !announced.pending;
  const essence = ({ players, pending: _, ...match }: MatchResult): unknown => ({
    ...match,
    players: players.map(({ username, place, score, eloBefore, eloAfter }) =>
      told ? [username, place, score, eloBefore, eloAfter] : [username, place, score],
    ),
  });
  return isDeepStrictEqual(essence(announced), essence(stored));
}

function resultOf({ stored }: Evidence, id: string): MatchResult | undefined {
  return stored.find((match) => match.id === id)?.result;
}

/** Each check by what it promises. It gives one line for each breach. */
export const CHECKS: Record<string, (evidence: Evidence) => string[]> = {
  'Every match that was played has exactly one result': ({ played, stored }) =>
    [...played].flatMap(([id, seedHash]) => {
      // A twin under another id would still have the seed.
      const twins = stored.filter((match) => match.id === id || match.seedHash === seedHash);
      if (twins.length !== 1) return `${id} has ${twins.length} results`;
      return twins[0]?.id === id ? [] : `${id} is stored under another id`;
    }),

  'Every result announced is the one stored': (evidence) =>
    evidence.announced.flatMap((announced) => {
      const stored = resultOf(evidence, announced.id);
      if (stored && agrees(announced, stored)) return [];
      return `announced ${JSON.stringify(announced)}, stored ${JSON.stringify(stored ?? null)}`;
    }),

  'Every player got back to their match': (evidence) => [
    ...evidence.stored.flatMap(({ id, result }) =>
      result?.abandoned ? `${id} was abandoned` : [],
    ),
    ...evidence.turnedAway.flatMap(({ matchId, username, at }) => {
      const result = resultOf(evidence, matchId);
      if (!result || Date.parse(result.endedAt) <= at) return [];
      return `${username} was told of no seat while ${matchId} went on`;
    }),
  ],

  'Every rating is 1000 plus its recorded changes': ({ ratings, changes }) => {
    const recorded = new Map(ratings.map(({ owner }) => [owner, FIRST_RATING]));
    for (const { owner, change } of changes) {
      recorded.set(owner, (recorded.get(owner) ?? FIRST_RATING) + change);
    }
    return [...recorded].flatMap(([owner, expected]) => {
      const found = ratings.find((rating) => rating.owner === owner)?.elo ?? 'missing';
      return found === expected ? [] : `${owner} is ${found}, not ${expected}`;
    });
  },

  'The arena has counted each of its matches once': ({ arena: { stored, counted } }) =>
    [...new Set([...stored, ...counted])].flatMap((id) => {
      const times = counted.filter((one) => one === id).length;
      if (!stored.includes(id)) return `${id} was counted, and is not stored`;
      return times === 1 ? [] : `${id} was counted ${times} times`;
    }),

  'No match of a frozen class moved': ({ movedWhileFrozen }) =>
    [...movedWhileFrozen].map((id) => `${id} was played while frozen`),

  'Every record verifies': ({ stored }) =>
    stored.flatMap(({ id, fault }) => (fault === undefined ? [] : `${id}: ${fault}`)),

  'Nothing is left in the journal or on disk': ({ inJournal, onDisk }) => [
    ...inJournal.map((id) => `${id} is still in the journal`),
    ...onDisk.map((file) => `${file} still waits`),
  ],

  'Nobody earned a strike': ({ strikes }) => strikes,

  'No exception went uncaught': ({ errors }) =>
    errors.flatMap(({ msg, stack }) => (msg === 'An exception was not caught' ? stack : [])),
};

export function violationsIn(evidence: Evidence): string[] {
  return Object.entries(CHECKS).flatMap(([promise, check]) =>
    check(evidence).map((breach) => `${promise}: ${breach}`),
  );
}
