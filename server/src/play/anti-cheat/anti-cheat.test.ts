import { describe, expect, test } from '@jest/globals';
import { cheatsShape } from '#shared/protocol/cheats';
import { COUNTDOWN_MS, pass, playTwo, resultAt, seatTwo, TICK_MS } from '#server/testing/scenes';
import { guests } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { identityOf } from '#server/testing/use-stored-server';
import { useTestServer } from '#server/testing/use-test-server';
import { CheatEntity, logViolation } from './cheat-log.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const UP = { input: { move: -1 } };
const TELEPORT = { input: { move: 1, y: 3 } };

const cheatsOn = async (server) => cheatsShape.parse((await server.admin('/admin/cheats')).body);
const repeat = (count, run) => Array.from({ length: count }, (_, index) => run(index));

describe('violations', () => {
  const server = useTestServer();

  async function expectClean(...sockets) {
    await pass(server(), 0, ...sockets);
    expect((await cheatsOn(server())).violations).toEqual([]);
  }

  /** Ends the match, and gives the moves that counted. */
  async function movesThatCounted(socket) {
    await pass(server(), 5 * TICK_MS, socket);
    socket.send('resign');
    const { body } = await server().get(`/api/matches/${(await resultAt(socket)).id}/replay`);
    return body.commands.filter(({ type }) => type === 'input').map(({ input }) => input.move);
  }

  test('what is outside the schema is an impossible move, before a match too', async () => {
    const junk = [
      TELEPORT,
      { input: { move: 50 } },
      { ...UP, speed: 9 },
      { ...UP, seq: 'one' },
      null,
      { input: { ['\0'.repeat(900)]: 'x'.repeat(2000), big: 2n ** 60n } },
    ];
    for (const action of junk) {
      const { adaSocket, boSocket } = await seatTwo(server());
      adaSocket.send('action', action);
      expect(await adaSocket.next('warning')).toMatchObject({
        code: 'impossible_move',
        message: expect.stringContaining('Strike 1'),
      });
      expect(boSocket.all('warning')).toEqual([]);
    }
    const { violations } = await cheatsOn(server());
    expect(violations.map(({ matchId }) => matchId)).toEqual(junk.map(() => null));
    expect(violations.map(({ evidence }) => evidence.sent)).toContain(JSON.stringify(TELEPORT));
    expect(violations.filter(({ evidence }) => evidence.sent.length > 500)).toEqual([]);
  });

  test("a spectator's input is one too, but not one that comes too early or too late", async () => {
    const waiting = await seatTwo(server());
    waiting.adaSocket.send('action', UP);
    const { code, adaSocket } = await playTwo(server());
    const watcher = await (await server().signIn()).join(code, { as: 'spectator' });
    adaSocket.send('resign');
    adaSocket.send('action', UP);
    await expectClean(adaSocket, waiting.adaSocket);
    watcher.send('action', UP);
    expect(await watcher.next('warning')).toMatchObject({ code: 'impossible_move' });
  });

  test('a seq may come in any order, or again on a new connection, but not twice on one', async () => {
    const { ada, adaSocket } = await playTwo(server());
    for (const seq of [0, 5, 3, 4, undefined, undefined]) adaSocket.send('action', { ...UP, seq });
    await expectClean(adaSocket);
    await pass(server(), TICK_MS, adaSocket);
    await adaSocket.drop();
    const back = await ada.enter('/api/me/rejoin');
    await pass(server(), COUNTDOWN_MS, back);
    for (const seq of [3, 4]) back.send('action', { ...UP, seq });
    await expectClean(back);
    back.send('action', { input: { move: 1 }, seq: 3 });
    expect(await back.next('warning')).toMatchObject({ code: 'conflicting_input' });
    expect(await movesThatCounted(back)).toEqual(repeat(8, () => -1));
  });

  test('a time as the seq, a null and a fractional tick are honest', async () => {
    const { adaSocket } = await playTwo(server());
    for (const stamps of [{ seq: Date.now() }, { seq: null, tick: null }, { tick: 0.5 }])
      adaSocket.send('action', { ...UP, ...stamps });
    await expectClean(adaSocket);
    expect(await movesThatCounted(adaSocket)).toEqual([-1, -1, -1]);
  });

  test('600 inputs in 20 s are only dropped, and one more is a flood', async () => {
    const { adaSocket } = await playTwo(server());
    repeat(300, () => adaSocket.send('action', UP));
    await pass(server(), 19_000, adaSocket);
    repeat(300, () => adaSocket.send('action', UP));
    await expectClean(adaSocket);
    adaSocket.send('action', UP);
    expect(await adaSocket.next('warning')).toMatchObject({ code: 'flood' });
    repeat(9, () => adaSocket.send('action', UP));
    await pass(server(), 0, adaSocket);
    const scraped = await (await fetch(`${server().adminUrl}/metrics`)).text();
    expect(scraped).toMatch(/arcadehub_violations_total\{type="flood".*\} 10\n/);
    expect((await cheatsOn(server())).violations).toHaveLength(1);
  });

  test('early stamps are clamped, and are a drift only after 5 s running', async () => {
    const { adaSocket } = await playTwo(server());
    const stamp = async (ahead, move = 0) => {
      adaSocket.send('action', { input: { move }, tick: adaSocket.state.tick + 1 + ahead });
      await pass(server(), 1000, adaSocket);
    };
    for (const ahead of [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 5]) await stamp(ahead);
    await expectClean(adaSocket);
    await stamp(5, 1);
    expect(await adaSocket.next('warning')).toMatchObject({ code: 'tick_drift' });
    const [{ matchId, game }] = (await cheatsOn(server())).violations;
    expect([matchId, game]).toEqual([adaSocket.state.matchId, 'pong']);
    expect(await movesThatCounted(adaSocket)).toEqual(repeat(11, () => 0));
  });

  test("a turn-based match's stamps are milliseconds, and a refused move is no violation", async () => {
    const { adaSocket } = await playTwo(server(), { game: 'mantimon' });
    const stampFor = async (seconds, aheadMs) => {
      for (let second = 0; second < seconds; second++) {
        const tick = adaSocket.state.tick + aheadMs;
        adaSocket.send('action', { input: { type: 'attack', attack: 0 }, tick });
        await pass(server(), 1000, adaSocket);
      }
    };
    await stampFor(7, 200);
    await expectClean(adaSocket);
    expect(adaSocket.all('refused')).toHaveLength(7);
    await stampFor(6, 400);
    expect(await adaSocket.next('warning')).toMatchObject({ code: 'tick_drift' });
  });
});

describeOnEachDatabase('strikes', (context) => {
  async function offend(player) {
    const { socket } = await player.host({ game: 'pong' });
    repeat(30, () => socket.send('action', TELEPORT));
    const { details } = await socket.next('warning');
    return { socket, strike: details.strike };
  }

  test('warn, warn, kick, then flag, across rooms and a restart, and lapse after a day', async () => {
    const options = await context.fresh();
    const env = { DATA_DIR: options.dataDir, DB_URL: options.url };
    let server = await startTestServer({ env });
    try {
      let eve = await server.signIn('Eve');
      const first = await offend(eve);
      await pass(server, 4999, first.socket);
      repeat(2, () => first.socket.send('action', { ...UP, seq: 1 }));
      await until(async () => (await cheatsOn(server)).violations.length === 2, 'the second kind');
      await pass(server, 1, first.socket);
      expect(first.socket.all('warning')).toHaveLength(1);
      const second = await offend(eve);
      await second.socket.roundTrip();
      expect([first.strike, second.strike, second.socket.closeCode]).toEqual([1, 2, undefined]);

      const stoppedAt = server.clock.now();
      await server.stop();
      server = await startTestServer({ env });
      server.clock.advance(Math.max(0, stoppedAt + 5000 - server.clock.now()));
      eve = new TestPlayer(server.url, eve.username, eve.token);
      for (const flagged of [[], [{ username: 'Eve', strikes: 4, matchId: null }]]) {
        const { socket } = await offend(eve);
        expect(await socket.next('closed')).toMatchObject({
          code: 'kicked',
          details: { seconds: 300 },
        });
        await socket.closed();
        expect((await cheatsOn(server)).flagged).toMatchObject(flagged);
        server.clock.advance(299_000);
        expect((await eve.post('/api/rooms', { game: 'pong' })).body.error.code).toBe('kicked');
        server.clock.advance(1000);
      }

      // Only the fourth strike is less than a day old.
      server.clock.advance(DAY_MS - 301_000);
      await offend(eve);
      const { violations, flagged } = await cheatsOn(server);
      expect(violations.map(({ strike, penalty }) => `${strike} ${penalty}`)).toEqual([
        '2 warning',
        '4 flag',
        '3 kick',
        '2 warning',
        '1 warning',
        '1 warning',
      ]);
      expect(flagged).toMatchObject([{ strikes: 2, flaggedAt: violations[1].at }]);

      expect((await server.admin('/admin/cheats/clear', { username: 'Nobody' })).status).toBe(404);
      await server.admin('/admin/cheats/clear', { username: 'eve' });
      expect(await cheatsOn(server)).toEqual({ violations, flagged: [] });
      expect((await server.admin('/admin/audit')).body.entries).toContainEqual(
        expect.objectContaining({ action: '/admin/cheats/clear', details: { username: 'eve' } }),
      );

      const exported = (await eve.call('GET', '/api/me/export')).body.violations;
      expect(exported.map((entry) => ({ ...entry, username: 'Eve' }))).toEqual(violations);
      await eve.call('DELETE', '/api/me');
      const database = await context.open(options);
      expect(await database.read((queries) => queries.count(CheatEntity))).toBe(0);
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });

  test('two processes that report at once make one strike, and a failing database drops the input all the same', async () => {
    const options = await context.fresh();
    const server = await startTestServer({
      env: { DATA_DIR: options.dataDir, DB_URL: options.url },
    });
    try {
      const { ada, adaSocket } = await playTwo(server);
      const databases = [await context.open(options), await context.open(options)];
      const playerId = (await identityOf(ada)).id;
      const finding = { playerId, violation: 'flood', details: '{}', game: 'pong', at: 1 };
      const entries = await Promise.all(
        databases.map((one) => one.transaction((queries) => logViolation(queries, finding))),
      );
      expect(entries.map(({ opensStrike }) => opensStrike).sort()).toEqual([false, true]);

      await databases[0].transaction((queries) => queries.query('DROP TABLE cheat_logs'));
      repeat(5, () => adaSocket.send('action', TELEPORT));
      await until(() => server.errors.length > 0, 'the failure to be logged');
      await pass(server, TICK_MS, adaSocket);
      expect(server.errors).toEqual([expect.stringContaining('A strike could not be stored')]);
      expect(adaSocket.all('refused')).toMatchObject(repeat(5, () => ({ code: 'invalid_input' })));
      expect(adaSocket.state).toMatchObject({ phase: 'playing', tick: 1 });
    } finally {
      await server.stop();
    }
  });
});

describeOnEachDatabase('the log of violations', (context) => {
  test("keeps a player's latest 200", async () => {
    const database = await context.open();
    const [{ id: playerId }] = await guests(database, 'Ada');
    const finding = { playerId, violation: 'flood', details: '{}', game: 'pong', matchId: null };
    const kept = await database.transaction(async (queries) => {
      for (let day = 0; day < 202; day++)
        await logViolation(queries, { ...finding, at: day * DAY_MS });
      return queries.find(CheatEntity, { order: { at: 'ASC' } });
    });
    expect([kept.length, kept[0].at]).toEqual([200, 2 * DAY_MS]);
  });
});
