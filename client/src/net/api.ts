import * as z from 'zod';
import { leaderboardShape, type Leaderboard } from '#shared/protocol/leaderboard';
import { matchResultShape, type MatchResult } from '#shared/protocol/matches';
import type { Page } from '#shared/protocol/paging';
import { signInShape, type SignIn } from '#shared/protocol/players';
import {
  reservedRoomShape,
  reservedShape,
  type CreateRoom,
  type QueueWish,
  type Reservation,
  type ReservedRoom,
} from '#shared/protocol/rooms';
import { PROTOCOL_HEADER, PROTOCOL_VERSION } from '#shared/protocol/version';
import { clientRefusal, Failure } from './failure.ts';

const TIMEOUT_MS = 15_000;
/** Only a proxy gives these, whatever their body says. */
const GATEWAY_FAULTS = [502, 504];

export const errorShape = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    details: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  }),
});

export interface LeaderboardQuery extends Page {
  game: string | undefined;
  by: string;
}

export interface ApiOptions {
  serverUrl: string;
  token: () => string | undefined;
  /** The server does not know the token, as after its database was replaced. */
  onUnauthorized: () => void;
}

/** The server's HTTP calls. Each rejects with a `Failure`. */
export class Api {
  readonly #options: ApiOptions;

  constructor(options: ApiOptions) {
    this.#options = options;
  }

  signInAsGuest(username: string): Promise<SignIn> {
    return this.call('POST', '/api/auth/guest', signInShape, { username });
  }

  leaderboard({ game, by, limit, offset }: LeaderboardQuery): Promise<Leaderboard> {
    const query = new URLSearchParams({
      ...(by === 'bots' ? { bots: 'true' } : { by }),
      limit: String(limit),
      offset: String(offset),
    });
    if (game !== undefined) query.set('game', game);
    return this.call('GET', `/api/leaderboard?${query.toString()}`, leaderboardShape);
  }

  matchResult(id: string): Promise<MatchResult> {
    return this.call('GET', `/api/matches/${encodeURIComponent(id)}`, matchResultShape);
  }

  createRoom(room: CreateRoom): Promise<Reservation> {
    return this.#reserve('/api/rooms', room);
  }

  queue(game: string, wish?: Omit<QueueWish, 'game'>): Promise<Reservation> {
    return this.#reserve('/api/queue', { game, ...wish });
  }

  rejoin(): Promise<ReservedRoom> {
    return this.call('POST', '/api/me/rejoin', reservedRoomShape, {});
  }

  async #reserve(path: string, body: object): Promise<Reservation> {
    return (await this.call('POST', path, reservedShape, body)).reservation;
  }

  /** Any call, with its answer checked against `shape`. */
  async call<T>(method: string, path: string, shape: z.ZodType<T>, body?: object): Promise<T> {
    const sentToken = this.#options.token();
    const { ok, status, answer } = await this.#fetch(method, path, body);
    if (ok) {
      const parsed = shape.safeParse(answer);
      if (parsed.success) return parsed.data;
      throw new Failure(clientRefusal('unexpected'), { cause: parsed.error });
    }
    const said = GATEWAY_FAULTS.includes(status) ? undefined : errorShape.safeParse(answer).data;
    const refusal = said?.error ?? clientRefusal('unreachable');
    // A late refusal of an old token says nothing about the one that replaced it.
    const sameToken = sentToken === this.#options.token();
    if (refusal.code === 'unauthorized' && sameToken) this.#options.onUnauthorized();
    throw new Failure(refusal);
  }

  async #fetch(
    method: string,
    path: string,
    body: object | undefined,
  ): Promise<{ ok: boolean; status: number; answer: unknown }> {
    const headers = new Headers({ [PROTOCOL_HEADER]: String(PROTOCOL_VERSION) });
    const token = this.#options.token();
    if (token !== undefined) headers.set('Authorization', `Bearer ${token}`);
    const isFile = body instanceof Blob;
    if (body && !isFile) headers.set('Content-Type', 'application/json');
    try {
      const response = await fetch(this.#options.serverUrl + path, {
        method,
        headers,
        body: isFile ? body : body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { ok: response.ok, status: response.status, answer: await response.json() };
    } catch (cause) {
      // An answer that is not JSON came from a proxy in front of a server that is down.
      throw new Failure(clientRefusal('unreachable'), { cause });
    }
  }
}
