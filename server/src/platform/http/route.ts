import type { Request, Response } from 'express';
import * as z from 'zod';
import type { ZodType } from 'zod';
import { Refused } from '#shared/protocol/errors';
import { doneShape } from '#shared/protocol/server-info';
import { describeProblem } from './describe-problem.ts';

/** A signed-in player. */
export interface Identity {
  id: string;
  username: string;
  /** Tells one of their tokens from another. */
  signIn?: string;
  /** True for a bot account. */
  isBot?: boolean;
}

/** Who may call: anyone, anyone but a token is read when given, or only a signed-in player. */
type Access = 'public' | 'optional' | 'player';

interface Call<Who extends Access, Body, Query> {
  player: Who extends 'player' ? Identity : Identity | undefined;
  body: Body;
  query: Query;
  /** The host name by which the caller reached the server. */
  hostname: string;
  /** Whether the call came from this computer, by a loopback name. */
  isLocal: boolean;

  /** The body of a route that has `maxBytes`. */
  bytes: Buffer;

  /** What limits count the caller by: their address, or their IPv6 network. */
  network: string;
  /** For the lines that the call logs. */
  requestId?: string;
  params: object;
  /** The value of a `:name` in the path. */
  param: (name: string) => string;
}

/** An answer that writes its own headers and bytes. */
export class RawAnswer {
  constructor(readonly send: (request: Request, response: Response) => Promise<void>) {}
}

export interface Definition<Who extends Access, Body, Query, Answer> {
  summary: string;
  /** `player` by default. */
  access?: Who;
  evenIfBanned?: boolean;
  /** Whether a bot account may make a call that needs a sign-in. */
  forBots?: boolean;
  /** For a POST that writes nothing to the database. */
  readsOnly?: boolean;
  /** For a body that is a file's bytes, not JSON. */
  maxBytes?: number;

  /** 200 by default. */
  status?: number;
  body?: ZodType<Body>;
  query?: ZodType<Query>;
  /** With none, it answers `{}`. */
  answer?: ZodType<Answer>;
  /** For a `RawAnswer` that is not JSON. */
  mediaType?: string;

  /** For a status that depends on the answer. */
  statusOf?(answer: NoInfer<Answer>): number;
  /** Throws `Refused` to refuse. */
  handle(
    call: Call<Who, Body, Query>,
  ): Promise<NoInfer<Answer> | RawAnswer> | NoInfer<Answer> | RawAnswer;
}

/** One HTTP call. Its shapes validate the request and describe the call. */
export interface Route extends Definition<Access, unknown, unknown, unknown> {
  method: (typeof METHODS)[number];
  path: string;
  access: Access;
  answer: ZodType;
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;
/** Such as `GET /api/players/:username`. */
export type RouteLine = `${Uppercase<Route['method']>} /${string}`;

/** For a body or a query that has no options. */
const NO_OPTIONS = z.strictObject({});

/** The shape, made to refuse a key that it would otherwise drop. */
export function strict(shape: ZodType): ZodType {
  return shape instanceof z.ZodObject && !shape.def.catchall ? shape.strict() : shape;
}

/** Declares a route, giving `handle` the types of the shapes. Unknown options are refused. */
export function route<
  Who extends Access = 'player',
  Answer = unknown,
  Body = undefined,
  Query = undefined,
>(line: RouteLine, definition: Definition<Who, Body, Query, Answer>): Route {
  const { body, query, access = 'player', answer = doneShape } = definition;
  const [method, path = ''] = line.split(' ');
  const shapes = { body: body && strict(body), query: query && strict(query), answer };
  return {
    ...definition,
    ...shapes,
    access,
    path,
    method: z.enum(METHODS).parse(method?.toLowerCase()),
  };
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
  const parsed = (shape ?? NO_OPTIONS).safeParse(untrusted);
  if (!parsed.success)
    throw new Refused('invalid_request', { problem: describeProblem(parsed.error) });
  return parsed.data;
}
