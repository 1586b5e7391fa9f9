import * as z from 'zod';
import type { ZodType } from 'zod';
import { Refused } from '#shared/protocol/errors';
import type { Identity } from '#server/people/players/auth-service';
import { describeProblem } from './describe-problem.ts';

/** Who may call: anyone, anyone but a token is read when given, or only a signed-in player. */
type Access = 'public' | 'optional' | 'player';

interface Call<Who extends Access, Body, Query> {
  player: Who extends 'player' ? Identity : Identity | undefined;
  body: Body;
  query: Query;
  /** The host name by which the caller reached the server. */
  hostname: string;
  /** For the lines that the call logs. */
  requestId?: string;
  /** The value of a `:name` in the path. */
  param: (name: string) => string;
}

interface Description {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  /** In Express's form: `/api/players/:username`. */
  path: string;
  summary: string;
  /** 200 by default. */
  status?: number;
  evenIfBanned?: boolean;
}

interface Definition<Who extends Access, Body, Query, Answer> extends Description {
  access: Who;
  body?: ZodType<Body>;
  query?: ZodType<Query>;
  answer: ZodType<Answer>;
  /** For a status that depends on the answer. */
  statusOf?(answer: NoInfer<Answer>): number;
  /** Throws `Refused` to refuse. */
  handle(call: Call<Who, Body, Query>): Promise<NoInfer<Answer>> | NoInfer<Answer>;
}

/** One HTTP call. Its shapes validate the request and describe the call. */
export type Route = Definition<Access, unknown, unknown, unknown>;

/** Declares a route, giving `handle` the types of the shapes. */
export function route<Who extends Access, Answer, Body = undefined, Query = undefined>(
  definition: Definition<Who, Body, Query, Answer>,
): Route {
  return definition;
}

/** Far past any honest body. Thousands of levels would overflow the stack of whatever copies them. */
const MAX_LEVELS = 64;

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

/** Parses one part of a request, or refuses it with the field and the fault. */
export function parseRequest<Parsed>(shape: ZodType<Parsed>, untrusted: unknown): Parsed;
export function parseRequest(shape: ZodType | undefined, untrusted: unknown): unknown;
export function parseRequest(shape: ZodType | undefined, untrusted: unknown): unknown {
  if (nestsDeeper(untrusted, MAX_LEVELS)) {
    throw new Refused('invalid_request', { problem: `it is nested over ${MAX_LEVELS} deep` });
  }
  const parsed = (shape ?? z.unknown()).safeParse(untrusted);
  if (!parsed.success)
    throw new Refused('invalid_request', { problem: describeProblem(parsed.error) });
  return parsed.data;
}
