import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Protocol } from '@colyseus/core';
import { afterAll, expect, jest, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { WebSocket } from 'ws';
import {
  caughtUp,
  healthy,
  journalOf,
  logged,
  outliveKill,
  playBoth,
  surprises,
} from '#server/testing/fault-scenes';
import { findProgram } from '#server/testing/program';
import { newcomer, REAL_TIME, RealMatch, TICKS_PER_SECOND } from '#server/testing/real-match';
import { ServerProcess } from '#server/testing/server-process';
import { call } from '#server/testing/test-player';
import { until } from '#server/testing/until';

jest.setTimeout(180_000);
const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.dispose())));

/** A process of the test's own, so that the tests' waits overlap. */
async function alone() {
  const server = await ServerProcess.create();
  servers.push(server);
  await server.start();
  const file = join(server.dataDir, 'arcadehub.sqlite');
  function sql(query) {
    const database = new Sqlite(file, { readonly: true });
    try {
      return Promise.resolve(database.prepare(query).all());
    } finally {
      database.close();
    }
  }
  /** Gives the function that lets go. */
  function lock() {
    const database = new Sqlite(file, { timeout: 30_000 }).exec('BEGIN EXCLUSIVE');
    return () => database.close();
  }
  return { server, file, sql, lock };
}

test.concurrent('a client that stops reading is dropped, and its neighbour plays on', async () => {
  const { server } = await alone();
  const match = await RealMatch.on(server, REAL_TIME);
  const { processId, roomId, sessionId } = (await match.players[1].post('/api/me/rejoin')).body
    .reservation;
  const deaf = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  await new Promise((resolve, reject) => deaf.once('message', resolve).on('error', reject));
  deaf.send(Uint8Array.of(Protocol.JOIN_ROOM));
  await match.sockets[1].closed();
  deaf.pause();
  expect(match.state.seats[1].connected).toBe(true);

  // It goes on sending, so it is not for its silence that it is dropped.
  while (match.state.seats[1].connected) {
    deaf.send(Uint8Array.of(Protocol.PING));
    await match.ticks(TICKS_PER_SECOND);
  }
  await match.ticks(TICKS_PER_SECOND);
  const [neighbour] = match.sockets;
  expect([neighbour.closeCode, neighbour.state.phase]).toEqual([undefined, 'playing']);
  deaf.resume();
  await until(() => deaf.readyState === WebSocket.CLOSED, 'the end of the connection');
  expect(surprises(server)).toEqual([]);
});

test.concurrent('after kill -9 and a restart, matches go on from their journals', async () => {
  const { server, sql } = await alone();
  await outliveKill(server, server, sql);
  expect(surprises(server)).toEqual([]);
});

test.concurrent(
  'SIGTERM opens no more rooms, and leaves every tick and move for the restart',
  async () => {
    const { server, sql, lock } = await alone();
    const [late, matches] = await Promise.all([newcomer(server), playBoth(server)]);
    // The lock keeps the process stopping for long enough to be looked at.
    const unlock = lock();
    const open = () =>
      late.post('/api/rooms', REAL_TIME).then(
        ({ body }) => body.error?.code,
        () => 'no answer',
      );
    const underWay = open();
    await matches[1].ticks(2);
    const stopped = server.stop();
    await logged(server, 'The server is stopping');
    expect(await server.admin('/admin/health')).toMatchObject({
      status: 503,
      body: { draining: true },
    });
    unlock();
    for (const opening of [underWay, open()])
      expect(await opening).toMatch(/^(server_stopping|no answer)$/);
    expect(await stopped).toBe(0);
    for (const match of matches)
      expect(await match.sentAway()).toMatchObject(Array(2).fill({ code: 'server_stopping' }));
    expect(await sql('SELECT id FROM matches')).toEqual([]);
    const { position } = matches[0];
    const { tick, game } = matches[1].state;

    await server.start();
    const found = await Promise.all(matches.map((match) => match.comeBack(server)));
    expect([found[1].tick, found[1].game]).toEqual([tick, game]);
    expect(matches[0].position).toEqual(position);
    await Promise.all(matches.map((match) => match.playOut(server)));
    expect(surprises(server)).toEqual([]);
  },
);

test.concurrent(
  'while another program locks the file ticks go on, and the writes then succeed',
  async () => {
    const { server, sql, lock } = await alone();
    const [turns, ticks] = await playBoth(server);
    const unlock = lock();
    const journal = await journalOf(sql, ticks);
    let signedIn = false;
    const signingIn = newcomer(server).then(() => (signedIn = true));
    turns.resign();
    await ticks.ticks(2 * TICKS_PER_SECOND);
    expect((await call(server.url, 'GET', '/api/leaderboard')).status).toBe(200);
    expect([signedIn, turns.sockets[0].all('result')]).toEqual([false, []]);
    expect(await journalOf(sql, ticks)).toEqual(journal);

    unlock();
    await signingIn;
    expect(await turns.result()).toEqual(await turns.storedOnce(server));
    await caughtUp(sql, ticks);
    await ticks.playOut(server);
    expect(server.lines.filter(({ level }) => level === 'error')).toEqual([]);
  },
);

const canLimit = findProgram('prlimit') !== undefined || process.env.ARCADEHUB_NO_SKIP === '1';
(canLimit ? test.concurrent : test.skip)(
  'a full disk is reported, corrupts nothing, and is got over (needs prlimit)',
  async () => {
    const { server, file, sql } = await alone();
    const [turns, ticks] = await playBoth(server);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', [`--pid=${server.lines[0].pid}`, `--fsize=${bytes}:`]);
    const intact = async () =>
      expect([await sql('PRAGMA integrity_check'), await sql('PRAGMA foreign_key_check')]).toEqual([
        [{ integrity_check: 'ok' }],
        [],
      ]);
    // The room runs out in the middle of a page.
    limitFiles(statSync(`${file}-wal`).size + 10_000);
    await logged(server, 'Is the disk full?');
    expect(await server.admin('/admin/health')).toMatchObject({
      status: 503,
      body: { database: 'down' },
    });
    limitFiles(1);
    const body = { username: 'TooLate' };
    expect(await call(server.url, 'POST', '/api/auth/guest', { body })).toMatchObject({
      status: 503,
      body: { error: { code: 'database_unavailable' } },
    });
    await Promise.all([turns.move(), ticks.move()]);
    turns.resign();
    await logged(server, 'A result waits in memory');
    await intact();

    limitFiles('unlimited');
    await healthy(server);
    await logged(server, 'The database can be written again');
    expect((await turns.result()).id).toBe((await turns.storedOnce(server)).id);
    await caughtUp(sql, ticks);
    await ticks.playOut(server);
    await until(
      () => readdirSync(join(server.dataDir, 'waiting-results')).length === 0,
      'no file to be left',
    );
    await intact();
    expect(surprises(server)).toEqual([]);
  },
);
