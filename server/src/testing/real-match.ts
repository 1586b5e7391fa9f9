import { randomInt } from 'node:crypto';
import { expect } from '@jest/globals';
import * as z from 'zod';
import { at } from '#shared/kit/at';
import { matchResultShape, replayShape, type MatchResult } from '#shared/protocol/matches';
import { profileShape, ratingHistoryShape } from '#shared/protocol/players';
import type { RoomView } from '#shared/protocol/room-state';
import { reservedShape } from '#shared/protocol/rooms';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { discoverGames, findGame } from '#server/records/games/catalog';
import type { ServerProcess } from './server-process.ts';
import { call, TestPlayer } from './test-player.ts';
import type { TestSocket } from './test-socket.ts';
import { until } from './until.ts';

/** Rated, and with secrets. */
export const TURN_BASED = { game: 'mantimon', maxPlayers: 2 };
/** It runs on unattended. */
export const REAL_TIME = { game: 'pong', maxPlayers: 2, settings: { pointsToWin: 99 } };
export const TICKS_PER_SECOND = 20;

/** They spell nothing that a name may not hold. */
const NAME_LETTERS = 'hmqrwz';
/** Up front, since Jest lets no concurrent test import once another has ended. */
const GAMES = await discoverGames();
const choiceShape = z.object({ choice: z.object({ min: z.int() }) });

export function newcomer({ url }: ServerProcess): Promise<TestPlayer> {
  const letters = Array.from({ length: 12 }, () =>
    NAME_LETTERS.charAt(randomInt(NAME_LETTERS.length)),
  );
  return TestPlayer.signIn(url, letters.join(''));
}

/** The same player, calling another process. */
export function via({ url }: ServerProcess, { username, token }: TestPlayer): TestPlayer {
  return new TestPlayer(url, username, token);
}

/** As a client does: it asks again for as long as the refusal is a passing one. */
export async function rejoin(player: TestPlayer): Promise<TestSocket> {
  let answer = await player.post('/api/me/rejoin');
  await until(
    async () =>
      answer.status !== 503 || (answer = await player.post('/api/me/rejoin')).status !== 503,
    'the seat to be found',
  );
  expect(answer).toMatchObject({ status: 200 });
  return player.consume(reservedShape.parse(answer.body).reservation);
}

/** Two players' match on a real process, in real time. */
export class RealMatch {
  readonly id: string;
  private seq = 0;

  private constructor(
    readonly players: TestPlayer[],
    public sockets: TestSocket[],
  ) {
    this.id = this.state.matchId;
  }

  /** Resolves once a few moves have been made. */
  static async on(server: ServerProcess, request: object): Promise<RealMatch> {
    const [ada, bo] = await Promise.all([newcomer(server), newcomer(server)]);
    const { code, socket } = await ada.host(request);
    const sockets = [socket, await bo.join(code)];
    for (const one of sockets) one.send('ready', true);
    await socket.phase('playing');
    const match = new RealMatch([ada, bo], sockets);
    for (let count = 0; count < 4; count++) await match.move();
    return match;
  }

  /** As the first seat last saw it. */
  get state(): RoomView {
    return at(this.sockets, 0).state;
  }

  /** What must outlive a fault: the match, its public view, and the secrets that each seat is shown. */
  get position(): object {
    const { code, matchId, seedHash, game } = this.state;
    return {
      code,
      matchId,
      seedHash,
      game,
      secrets: this.sockets.map(({ state }) => state.secrets),
    };
  }

  /** Makes a legal move, and resolves as soon as both seats have seen it acknowledged. */
  async move(): Promise<void> {
    await Promise.all(this.sockets.map((socket) => socket.phase('playing')));
    const seq = ++this.seq;
    const { deadlines } = this.state;
    const seat = deadlines?.findIndex(Boolean) ?? seq % 2;
    const socket = at(this.sockets, seat);
    const choice = choiceShape.safeParse(socket.state.secrets?.[seat]).data?.choice;
    const turn = choice
      ? { type: 'choose', picks: [...Array(choice.min).keys()] }
      : { type: 'pass' };
    socket.send('action', { seq, input: deadlines ? turn : { move: (seq % 3) - 1 } });
    await until(
      () => this.sockets.every(({ state }) => state.seats[seat]?.ack === seq),
      'a move to be acknowledged',
    );
    expect(socket.all('refused')).toEqual([]);
  }

  async ticks(count: number): Promise<void> {
    const { tick } = this.state;
    await until(() => this.state.tick >= tick + count, `${count} more ticks`);
  }

  /** Resolves once both sockets are closed. @returns the reason that each was given */
  async sentAway(): Promise<unknown[]> {
    await Promise.all(this.sockets.map((socket) => socket.closed()));
    return this.sockets.flatMap((socket) => socket.all('closed'));
  }

  /** Both return to their seats. @returns the rebuilt match as the first found it */
  async comeBack(server: ServerProcess): Promise<RoomView> {
    const first = await rejoin(via(server, at(this.players, 0)));
    const found = first.state;
    this.sockets = [first, await rejoin(via(server, at(this.players, 1)))];
    expect(found).toMatchObject({ matchId: this.id, phase: 'paused' });
    await first.phase('countdown');
    return found;
  }

  /** The second seat gives up. */
  resign(): void {
    at(this.sockets, 1).send('resign');
  }

  async result(): Promise<MatchResult> {
    return matchResultShape.parse(await at(this.sockets, 0).next('result'));
  }

  /** Shows that the match can be played on, to an end that is stored. */
  async playOut(server: ServerProcess): Promise<void> {
    await this.move();
    this.resign();
    expect(await this.result()).toEqual(await this.storedOnce(server));
  }

  /** Checks that the record verifies, and that the result has counted once. */
  async storedOnce({ url }: ServerProcess): Promise<MatchResult> {
    const get = async (path: string): Promise<unknown> => (await call(url, 'GET', path)).body;
    const path = `/api/matches/${this.id}`;
    await until(async () => (await call(url, 'GET', path)).status === 200, 'a stored result');
    const result = matchResultShape.parse(await get(path));
    const { game, rated, players } = result;
    const replay = replayShape.parse(await get(`${path}/replay`));
    finish(verifyReplay(replay, findGame(GAMES, game).handler.rules));
    expect(replay.seedHash).toBe(this.state.seedHash);
    expect([rated, players.map(({ place }) => place)]).toEqual([game === TURN_BASED.game, [1, 2]]);
    for (const { username, eloAfter } of players) {
      const { games } = profileShape.parse(await get(`/api/players/${username}`));
      expect(games[game]).toMatchObject({ gamesPlayed: 1, elo: eloAfter ?? 1000 });
      const history = await get(`/api/players/${username}/ratings?game=${game}`);
      expect(ratingHistoryShape.parse(history).points).toHaveLength(Number(rated));
    }
    return result;
  }
}
