import { randomUUID } from 'node:crypto';
import { seedFrom } from '#shared/kit/random';
import { createAuthService } from '#server/people/players/local-auth';
import type { Database } from '#server/platform/database/connection';
import { parseRequest, type Identity, type Route } from '#server/platform/http/route';
import { systemClock } from '#server/platform/time/clock';
import type { FinishedMatch, FinishedSeat } from '#server/records/matches/finished-match';

/** The parts of an `AuthService` that takes any name. */
export const ANY_NAME = {
  clock: systemClock,
  profanity: { isProfane: () => false },
  signUp: true,
};

/** Signs up one guest for each name. */
export async function guests(database: Database, ...names: string[]): Promise<Identity[]> {
  const auth = await createAuthService({ ...ANY_NAME, database });
  return Promise.all(names.map(async (name) => (await auth.signInGuest(name)).player));
}

/** A seat at the end of a match, for a player or a bot. */
export function seat(who: Identity | 'bot', place: number, score = 0): FinishedSeat {
  return who === 'bot'
    ? { playerId: null, username: 'Bot', bot: 'easy', place, score }
    : { playerId: who.id, username: who.username, bot: null, place, score };
}

/** A rated quick match that has just ended, unless `changes` say otherwise. */
export function finishedMatch(
  seats: FinishedSeat[],
  changes: Partial<FinishedMatch> = {},
): FinishedMatch {
  const id = randomUUID();
  const game = changes.game ?? 'snake';
  const now = new Date().toISOString();
  const config = { version: 1, seats: seats.length, timeLimit: 60, settings: {} };
  return {
    id,
    game,
    source: 'quick',
    rated: true,
    private: false,
    startedAt: now,
    endedAt: now,
    seats,
    record: { game, version: 1, config, seed: seedFrom(id), ticks: 0, commands: [] },
    state: {},
    ...changes,
  };
}

interface Request {
  player?: Identity;
  body?: unknown;
  query?: unknown;
  /** The value of the path's one parameter. */
  param?: string;
}

/** Calls a route without HTTP, and checks the answer against the route's own shape. */
export async function callRoute(
  routes: readonly Route[],
  path: string,
  { player, body = {}, query = {}, param = '' }: Request = {},
): Promise<unknown> {
  const route = routes.find((candidate) => candidate.path === path);
  if (!route) throw new Error(`There is no route ${path}.`);
  return route.answer.parse(
    await route.handle({
      player,
      body: parseRequest(route.body, body),
      query: parseRequest(route.query, query),
      hostname: 'localhost',
      isLocal: true,
      bytes: Buffer.alloc(0),
      network: '',
      params: {},
      param: () => param,
    }),
  );
}

/** Text that databases and encoders trip on. */
export const AWKWARD_TEXTS = [
  '',
  'a\0b',
  'ab\ud800',
  '\udc00ab',
  `'; DROP TABLE players; -- "and" some more`,
  '%',
  '$1 ? :id',
  '__proto__',
  '00000000-0000-0000-0000-00000000000g',
  '00000000-0000-4000-8000-000000000000',
  '00000000-0000-4000-8000-000000000000\0',
  'x'.repeat(20_000),
];

/** The topic of a process that is alone. */
export const NO_PEERS = { publish: () => undefined, listen: () => () => undefined };
