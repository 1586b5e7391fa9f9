import type * as z from 'zod';
import type { Refusal } from '#shared/kit/rules';
import { adminSignInShape } from '#shared/protocol/admin';
import { LIMITS } from '#shared/protocol/limits';
import { doneShape } from '#shared/protocol/server-info';
import { errorShape } from '../src/net/api.ts';
import { clientRefusal, Failure } from '../src/net/failure.ts';
import { jwtOf } from './address.ts';

const KEY = 'arcadehub.admin';
const TIMEOUT_MS = 30_000;
const UNAUTHORIZED = 401;
const JWT = /^[\w-]+\.[\w-]+\.[\w-]+$/;

function savedJwt(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The sign-in of this tab, and the calls made with it. Each rejects with a `Failure`. */
export class AdminSession {
  jwt = $state(savedJwt());
  /** The server ended the last sign-in. */
  expired = $state(false);

  async signIn(token: string): Promise<void> {
    this.#keep((await this.ask('/admin/sign-in', { token }, adminSignInShape)).jwt);
  }

  /** Takes a sign-in out of an address such as `/admin#jwt=…`, so that no history keeps it. */
  takeFromAddress(): void {
    const jwt = jwtOf(location.hash);
    if (jwt === null) return;
    history.replaceState(null, '', location.pathname);
    if (!JWT.test(jwt)) return;
    this.#keep(jwt);
    // Whatever stops this stops the sections' calls too, and they say why.
    this.tell('/admin/cookie', {}).catch(() => undefined);
  }

  /** Only the server can clear the monitor's cookie, so a sign-out that it missed has failed. */
  async signOut(): Promise<void> {
    await this.tell('/admin/sign-out', {});
    this.#keep(undefined);
  }

  get<T>(path: string, shape: z.ZodType<T>): Promise<T> {
    return this.#call(path, { method: 'GET' }, shape);
  }

  ask<T>(path: string, body: object, shape: z.ZodType<T>): Promise<T> {
    const isFile = body instanceof Blob;
    const headers = { 'Content-Type': isFile ? 'application/octet-stream' : 'application/json' };
    const request = { method: 'POST', headers, body: isFile ? body : JSON.stringify(body) };
    return this.#call(path, request, shape);
  }

  async tell(path: string, body: object): Promise<void> {
    await this.ask(path, body, doneShape);
  }

  async #call<T>(path: string, request: RequestInit, shape: z.ZodType<T>): Promise<T> {
    const { jwt } = this;
    const headers = new Headers(request.headers);
    if (jwt !== undefined) headers.set('Authorization', `Bearer ${jwt}`);
    let response: Response;
    let answer: unknown;
    try {
      // A game is fetched and checked before the answer comes.
      const isSlow = request.method === 'POST' && path.startsWith('/admin/games');
      const signal = AbortSignal.timeout(
        TIMEOUT_MS + (isSlow ? 2000 * LIMITS.packageCheckSeconds : 0),
      );
      response = await fetch(path, { ...request, headers, signal });
      answer = await response.json();
    } catch (cause) {
      throw new Failure(clientRefusal('unreachable'), { cause });
    }
    // A late refusal of an old sign-in says nothing about the one that replaced it.
    if (response.status === UNAUTHORIZED && jwt !== undefined && jwt === this.jwt) {
      this.#keep(undefined);
      this.expired = true;
    }
    // The status does not decide, because failing health is an answer that comes with 503.
    const refusal: Refusal | undefined = errorShape.safeParse(answer).data?.error;
    if (refusal) throw new Failure(refusal);
    const parsed = shape.safeParse(answer);
    if (parsed.success) return parsed.data;
    throw new Failure(clientRefusal('unexpected'), { cause: parsed.error });
  }

  #keep(jwt: string | undefined): void {
    this.jwt = jwt;
    this.expired = false;
    try {
      if (jwt === undefined) sessionStorage.removeItem(KEY);
      else sessionStorage.setItem(KEY, jwt);
    } catch {
      // With storage turned off, the sign-in lasts until the page is left.
    }
  }
}
