import { matchResultShape, type MatchResult } from '#shared/protocol/matches';
import { SECOND } from '#server/platform/time/clock';
import type { TestPlayer } from './test-player.ts';
import type { TestServer } from './test-server.ts';
import type { TestSocket } from './test-socket.ts';

export const COUNTDOWN_MS = 3 * SECOND;
export const TICK_MS = 50;

/** Two players in one room; `ada` came first. */
export interface Pair {
  code: string;
  ada: TestPlayer;
  bo: TestPlayer;
  adaSocket: TestSocket;
  boSocket: TestSocket;
}

/** Lets the server read what was sent, moves its clock, and waits for what that makes it send. */
export async function pass(
  server: TestServer,
  ms: number,
  ...sockets: TestSocket[]
): Promise<void> {
  await Promise.all(sockets.map((socket) => socket.roundTrip()));
  server.clock.advance(ms);
  await server.journaled();
  await Promise.all(sockets.map((socket) => socket.roundTrip()));
}

export async function seatTwo(server: TestServer, request: object = {}): Promise<Pair> {
  const [ada, bo] = [await server.signIn(), await server.signIn()];
  const { code, socket: adaSocket } = await ada.host({ game: 'pong', maxPlayers: 2, ...request });
  return { code, ada, bo, adaSocket, boSocket: await bo.join(code) };
}

/** Readies the players of a full room, and runs the countdown. */
export async function beginPlay(server: TestServer, ...sockets: TestSocket[]): Promise<void> {
  for (const socket of sockets) socket.send('ready', true);
  await Promise.all(sockets.map((socket) => socket.phase('countdown')));
  await pass(server, COUNTDOWN_MS, ...sockets);
}

/** Two players at tick 0 of a match. */
export async function playTwo(server: TestServer, request: object = {}): Promise<Pair> {
  const pair = await seatTwo(server, request);
  await beginPlay(server, pair.adaSocket, pair.boSocket);
  return pair;
}

export async function resultAt(socket: TestSocket): Promise<MatchResult> {
  return matchResultShape.parse(await socket.next('result'));
}
