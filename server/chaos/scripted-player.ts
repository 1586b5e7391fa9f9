import { setTimeout as pause } from 'node:timers/promises';
import * as z from 'zod';
import type { Game } from '#shared/kit/game';
import { SeededRandom, seedFrom, type Random } from '#shared/kit/random';
import { ownRoomsShape, reservedShape, type Reservation } from '#shared/protocol/rooms';
import type { TestPlayer } from '#server/testing/test-player';
import { SECOND } from '#server/platform/time/clock';
import { Line } from './line.ts';
import { Sitting, type Run } from './sitting.ts';

const RETRY_MS = 500;
/** Longer than the server waits for a room that is moving. */
const CALL_MS = 12 * SECOND;
const QUEUE_MS = 12 * SECOND;
const QUEUE_LOOK_MS = 100;
const LATEST_ARRIVAL_MS = 5 * SECOND;
const PARTY_OPEN_MS = 7 * SECOND;

const grantShape = reservedShape.extend({ code: z.string().optional() });
const refusalShape = z.object({ error: z.object({ code: z.string() }) });

/** What the players of one game who look for each other in the same way have in common. */
export type Circle = { game: Game; isClass?: true } & (
  | /** With the codes of the rooms whose hosts wait for an opponent. */
    { way: 'rooms'; codes: string[] }
  | { way: 'quick match' }
  /** With the code of the one under way. */
  | { way: 'party'; room: object; code?: string }
  | { way: 'arena'; path: string }
);

/** Plays match after match with nothing but HTTP and the stock SDK, and finds its own way back. */
export class ScriptedPlayer {
  private readonly random: Random;
  /** An arena pairs only those who are in the lobby. */
  private lobby: Line | undefined;

  constructor(
    private readonly account: Pick<TestPlayer, 'url' | 'username' | 'token'>,
    private readonly circle: Circle,
    private readonly run: Run,
  ) {
    this.random = new SeededRandom(seedFrom(`${run.seed}/${account.username}`));
  }

  async playUntilClosing(): Promise<void> {
    while (!this.run.closing) await this.playOne();
    await this.lobby?.leave();
  }

  /** Looks for a match once, and sees it through whatever happens to the servers. */
  async playOne(): Promise<void> {
    const { username, url } = this.account;
    const { sightings, signal } = this.run;
    const { game, isClass } = this.circle;
    const sitting = new Sitting({ username, game, isClass, random: this.random, sightings });
    let line = await this.findMatch();
    while (!signal.aborted) {
      if (line && (await sitting.play(line, this.run)) === 'over') break;
      const { matchId, resigned } = sitting;
      // A frozen class is not playing again until its teacher says so.
      if (matchId !== undefined && !isClass) sightings.cutOff.add(username);
      // Also after a call that failed, which may have given a seat all the same.
      const answer = await this.ask('/api/me/rejoin');
      if (answer === 'no_seat') {
        if (matchId && !resigned) sightings.turnedAway.push({ matchId, username, at: Date.now() });
        break;
      }
      line = typeof answer === 'string' ? undefined : await Line.to(url, answer.reservation);
      // The seat may be the place in a queue, which is given up for a fresh start.
      if (typeof answer !== 'string' && answer.reservation.name !== game.rules.id) {
        await line?.leave();
        break;
      }
    }
    sightings.cutOff.delete(username);
  }

  private findMatch(): Promise<Line | undefined> {
    const { circle } = this;
    switch (circle.way) {
      case 'rooms':
        return this.findRoom(circle.codes);
      case 'quick match':
        return this.queue();
      case 'party':
        return this.findParty(circle);
      case 'arena':
        return this.awaitPairing(circle.path);
    }
  }

  /** Its host starts alone, so the others join a match under way. */
  private async findParty(circle: Circle & { way: 'party' }): Promise<Line | undefined> {
    await pause(this.random.int(LATEST_ARRIVAL_MS));
    const { code, game, room } = circle;
    const answer = await (code === undefined
      ? this.ask('/api/rooms', { game: game.rules.id, ...room })
      : this.ask(`/api/rooms/${code}/join`));
    if (answer === 'too_many_rooms') await this.closeOwnRooms();
    const line = typeof answer === 'string' ? undefined : await this.enter(answer.reservation);
    if (code === undefined && typeof answer !== 'string') {
      line?.send('start');
      circle.code = answer.code;
      setTimeout(() => (circle.code = undefined), PARTY_OPEN_MS).unref();
    }
    return line;
  }

  /** Gives no line, since the call that finds any seat again finds this one too. */
  private async awaitPairing(path: string): Promise<undefined> {
    if (!this.lobby?.open) {
      const answer = await this.ask('/api/lobby');
      if (typeof answer !== 'string')
        this.lobby = await Line.to(this.account.url, answer.reservation);
    }
    await this.call('POST', `${path}/rest`, { resting: false });
    await pause(SECOND);
  }

  private async findRoom(codes: string[]): Promise<Line | undefined> {
    const { game } = this.circle;
    const code = codes.pop();
    const answer = await (code === undefined
      ? this.ask('/api/rooms', { game: game.rules.id, maxPlayers: 2 })
      : this.ask(`/api/rooms/${code}/join`));
    if (answer === 'too_many_rooms') await this.closeOwnRooms();
    if (typeof answer === 'string') return undefined;
    if (answer.code === undefined) return this.enter(answer.reservation);
    // Two who opened rooms at the same moment would each wait for the other.
    if (codes.length > 0) return this.findRoom(codes);
    codes.push(answer.code);
    return this.enter(answer.reservation);
  }

  /** A room that nobody came to is kept for some minutes, and counts against its host. */
  private async closeOwnRooms(): Promise<void> {
    const own = ownRoomsShape.safeParse(await this.call('GET', '/api/me/rooms'));
    for (const { code } of own.data?.rooms ?? []) await this.call('DELETE', `/api/rooms/${code}`);
  }

  private async queue(): Promise<Line | undefined> {
    const answer = await this.ask('/api/queue', { game: this.circle.game.rules.id });
    const queue = typeof answer === 'string' ? undefined : await this.enter(answer.reservation);
    if (!queue) return undefined;
    const until = Date.now() + QUEUE_MS;
    while (queue.open && !queue.heard('seat') && Date.now() < until && !this.run.closing) {
      await pause(QUEUE_LOOK_MS);
    }
    const seat = reservedShape.shape.reservation.optional().parse(queue.heard('seat'));
    const line = seat && (await Line.to(this.account.url, seat));
    if (line) queue.send('confirm');
    void queue.leave();
    return line;
  }

  private enter(reservation: Reservation): Promise<Line | undefined> {
    this.run.sightings.admitted.push(Date.now());
    return Line.to(this.account.url, reservation);
  }

  /** @returns a reservation, or else the refusal's code, after a pause that keeps retries slow */
  private async ask(path: string, body = {}): Promise<z.infer<typeof grantShape> | string> {
    const answer = await this.call('POST', path, body);
    const granted = grantShape.safeParse(answer);
    if (granted.success) return granted.data;
    const code = refusalShape.safeParse(answer).data?.error.code ?? 'no answer';
    // That is an answer, and no failure.
    if (code === 'no_seat') return code;
    const { refusals } = this.run.sightings;
    refusals.set(code, (refusals.get(code) ?? 0) + 1);
    await pause(RETRY_MS);
    return code;
  }

  /** @returns undefined when no answer came */
  private call(method: string, path: string, body?: object): Promise<unknown> {
    const { url, token } = this.account;
    return fetch(url + path, {
      method,
      headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(CALL_MS),
    })
      .then((response): Promise<unknown> => response.json())
      .catch(() => undefined);
  }
}
