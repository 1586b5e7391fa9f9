import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { playRecord } from '#shared/kit/playback';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { beginPlay, COUNTDOWN_MS, pass, playTwo, resultAt, TICK_MS } from '#server/testing/scenes';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { playStep, STEP_MS } from '../../../../games/mantimon/server/testing/socket-play.ts';
import { rules as pong } from '../../../../games/pong/rules/index.ts';
import { ADJOURNMENT_MS, HOLD_MS, STRAGGLER_MS } from '../rooms/timeouts.ts';

let dataDir, server;
const start = async () => (server = await startTestServer({ env: { DATA_DIR: dataDir } }));
const openFile = () => new Sqlite(join(dataDir, 'arcadehub.sqlite'));
const again = ({ username, token }) => new TestPlayer(server.url, username, token);
const rejoin = (player) => again(player).enter('/api/me/rejoin');

async function restart(meanwhile) {
  await server.stop();
  expect(server.errors).toEqual([]);
  meanwhile?.();
  await start();
}

beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-recovery-'));
  await start();
});
afterEach(async () => {
  await server.stop();
  await rm(dataDir, { recursive: true });
  expect(server.errors).toEqual([]);
});

test('a match goes on from the same moment once all are back, twice over, and is rated once', async () => {
  const { ada, bo, adaSocket } = await playTwo(server);
  let socket = adaSocket;
  for (const move of [1, -1]) {
    socket.send('action', { input: { move } });
    await pass(server, 30 * TICK_MS, socket);
    const { matchId, code, seedHash, tick, game } = socket.state;
    await restart();
    expect(await socket.next('closed')).toMatchObject({ code: 'server_stopping' });

    socket = await rejoin(ada);
    expect(socket.state).toMatchObject({ phase: 'paused', matchId, code, seedHash, tick, game });
    await again(bo).join(code);
    await socket.phase('countdown');
    await pass(server, COUNTDOWN_MS + TICK_MS, socket);
    expect(socket.state).toMatchObject({ phase: 'playing', tick: tick + 1 });
  }

  socket.send('resign');
  const result = await resultAt(socket);
  expect(result.players.map(({ eloAfter }) => eloAfter)).toEqual([984, 1016]);
  const { body: replay } = await server.get(`/api/matches/${result.id}/replay`);
  expect(replay.commands.map(({ type }) => type)).toEqual(['input', 'input', 'forfeit']);
  expect(playRecord(pong, replay).outcome.map(({ place }) => place)).toEqual([2, 1]);
  await restart();
  expect((await again(ada).post('/api/me/rejoin')).status).toBe(404);
});

test('play resumes without a straggler, whose seat is then held as usual', async () => {
  const { ada } = await playTwo(server, { settings: { pointsToWin: 99 } });
  await restart();
  await pass(server, HOLD_MS - 1);
  const socket = await rejoin(ada);
  await pass(server, STRAGGLER_MS - 1, socket);
  expect(socket.state.phase).toBe('paused');
  await pass(server, HOLD_MS, socket);
  expect(socket.state.phase).toBe('playing');
  await pass(server, 1, socket);
  expect((await resultAt(socket)).players.map(({ place }) => place)).toEqual([1, 2]);
});

test('a match that nobody returns to ends unrated, and counts in nobody’s figures', async () => {
  const { ada, code } = await playTwo(server);
  await restart();
  const watcher = await (await server.signIn('Watcher')).join(code, { as: 'spectator' });
  await pass(server, HOLD_MS, watcher);
  expect(await resultAt(watcher)).toMatchObject({ rated: false, abandoned: true });
  expect((await server.get(`/api/players/${ada.username}`)).body).toMatchObject({
    elo: 1000,
    gamesPlayed: 0,
    achievements: [],
  });
});

test('bots keep their seats and play on, and nobody else gets in', async () => {
  const ada = await server.signIn();
  const { socket: first, code } = await ada.host({ game: 'blocks', maxPlayers: 2, bots: 1 });
  await beginPlay(server, first);
  await restart();
  const refused = await (await server.signIn('Cy')).post(`/api/rooms/${code}/join`);
  expect(refused.body.error.code).toBe('match_running');
  const socket = await rejoin(ada);
  expect(socket.state.seats).toEqual(
    first.state.seats.map((seat) => ({ ...seat, ready: seat.bot })),
  );
  await pass(server, COUNTDOWN_MS + 5000, socket);
  const [own, bots] = socket.state.game.wells;
  expect(bots.piece).toBeGreaterThan(own.piece);
});

test('a turn-based move shows only once it is journaled, and its timer starts again afterwards', async () => {
  const { ada, adaSocket, boSocket } = await playTwo(server, { game: 'mantimon' });
  await pass(server, 10 * STEP_MS, adaSocket);
  const before = adaSocket.state;

  const other = openFile();
  other.exec('BEGIN IMMEDIATE');
  const locked = { ...server, journaled: () => Promise.resolve() };
  await playStep(locked, [adaSocket, boSocket], new SeededRandom(seedFrom('recovery')));
  expect(adaSocket.state).toEqual(before);
  other.close();
  await until(() => adaSocket.state.tick > before.tick, 'the move to show');
  const { game, secrets, tick } = adaSocket.state;
  expect({ game, secrets }).not.toEqual({ game: before.game, secrets: before.secrets });

  await pass(server, 10 * STEP_MS, adaSocket);
  await restart();
  const { state } = await rejoin(ada);
  expect(state).toMatchObject({ game, tick: tick + 10 * STEP_MS });
  expect(state.secrets).toEqual(secrets);
  const { choice } = JSON.parse(state.settings).timers;
  expect(Math.max(...state.deadlines)).toBe(state.tick + choice * 1000);
});

test('a damaged journal is reported and put away, and its players are free', async () => {
  const { ada, adaSocket } = await playTwo(server);
  await pass(server, TICK_MS, adaSocket);
  await restart(() => {
    const file = openFile();
    file.exec(`UPDATE journal_entries SET commands = '[{"type": "nonsense"}]', total = 1`);
    file.close();
  });
  expect(server.errors.splice(0)).toEqual([expect.stringContaining('cannot be rebuilt')]);
  expect((await again(ada).post('/api/me/rejoin')).status).toBe(404);
  expect((await again(ada).call('GET', '/api/me/rooms')).body.rooms).toEqual([]);
});

describe('a turn-based match that nobody is back for', () => {
  const seatsOf = ({ state }) =>
    state.seats.map(({ connected, forfeited }) => [connected, forfeited]);

  test('keeps nobody from other play, and goes on the next day once both are back', async () => {
    const { code, ada, bo, adaSocket } = await playTwo(server, { game: 'mantimon' });
    const { matchId, game } = adaSocket.state;
    await restart();
    const elsewhere = await again(ada).host({ game: 'pong', maxPlayers: 2, bots: 1 });
    await beginPlay(server, elsewhere.socket);
    await elsewhere.socket.leave();
    await pass(server, ADJOURNMENT_MS / 2);
    expect((await again(bo).call('GET', '/api/me/rooms')).body.paused).toMatchObject([{ code }]);

    const early = await rejoin(bo);
    await pass(server, 2 * HOLD_MS, early);
    expect(early.state).toMatchObject({ phase: 'paused', adjourned: true, matchId });
    await early.leave();
    expect((await again(bo).post('/api/queue', { game: 'pong' })).status).toBe(200);

    const socket = await rejoin(ada);
    expect(seatsOf(socket)).toEqual([
      [true, undefined],
      [false, undefined],
    ]);
    await again(bo).join(code);
    await socket.phase('countdown');
    await pass(server, COUNTDOWN_MS, socket);
    expect(socket.state).toMatchObject({ phase: 'playing', matchId, game });
    expect((await again(bo).post('/api/queue', { game: 'pong' })).status).toBe(409);
    socket.send('resign');
    expect(await resultAt(socket)).toMatchObject({ rated: true });
  });

  test('is abandoned after a day', async () => {
    const { code } = await playTwo(server, { game: 'mantimon' });
    await restart();
    const watcher = await (await server.signIn('Watcher')).join(code, { as: 'spectator' });
    await pass(server, HOLD_MS + ADJOURNMENT_MS - 1, watcher);
    expect(watcher.state.phase).toBe('paused');
    await pass(server, 1, watcher);
    expect(await resultAt(watcher)).toMatchObject({ rated: false, abandoned: true });
  });

  test('is not won by whoever comes first after a night with the server off', async () => {
    const { ada } = await playTwo(server, { game: 'mantimon' });
    await restart(() => {
      const file = openFile();
      file.exec(
        `UPDATE live_matches SET opening = json_set(opening, '$.startedAt', ${Date.now() - 12 * 3_600_000})`,
      );
      file.close();
    });
    await pass(server, 0);
    const socket = await rejoin(ada);
    await pass(server, 3 * HOLD_MS, socket);
    expect(socket.state).toMatchObject({ phase: 'paused', adjourned: true });
  });
});
