import { Worker } from 'node:worker_threads';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { COUNTDOWN_MS, pass, playTwo, resultAt } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

async function gather(server, count, request = {}) {
  const host = await server.signIn('Hosea');
  const { code } = (await host.post('/api/tournaments', { name: 'Cup', game: 'pong', ...request }))
    .body;
  const path = `/api/tournaments/${code}`;
  const players = [];
  for (let number = 0; number < count; number++) {
    players.push(await server.signIn());
    await players[number].post(`${path}/join`);
  }
  return { host, code, path, players };
}

const viewAt = async (server, path) => (await server.get(path)).body;
const reach = (server, path, holds) =>
  until(async () => holds(await viewAt(server, path)), 'the tournament to move on');
const codeOf = ({ body }) => body.error?.code;

/** Both take their seats, and the loser resigns. */
async function playMatch(winner, loser) {
  const sockets = [await winner.enter('/api/me/rejoin'), await loser.enter('/api/me/rejoin')];
  sockets[1].send('resign');
  return { sockets, result: await resultAt(sockets[0]) };
}

describeOnEachDatabase('a class of 35', (context) => {
  test('plays to a champion with no-shows and a restart in the middle', async () => {
    const { dataDir, url, user, password } = await context.fresh();
    const env = { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password };
    let server = await startTestServer({ env });
    try {
      const { host, path, players } = await gather(server, 35);
      const absent = new Set([1, 7, 29, 34].map((number) => players[number].username));
      const connect = (username) =>
        new TestPlayer(
          server.url,
          username,
          players.find((one) => one.username === username).token,
        );
      await host.post(`${path}/start`);

      let played = 0;
      let interrupted;
      for (
        let view = await viewAt(server, path);
        view.status === 'running';
        view = await viewAt(server, path)
      ) {
        const live = view.matches.filter(({ status }) => status === 'live');
        const present = (match) => match.sides.filter(({ username }) => !absent.has(username));
        const full = live.filter((match) => present(match).length === 2);
        // The lower seed wins every match that is played.
        const pairs = full.map(({ sides }) =>
          sides.toSorted((a, b) => b.seed - a.seed).map(({ username }) => connect(username)),
        );
        if (played >= 10 && server.restarted === undefined) {
          for (const player of pairs[0])
            interrupted = (await player.enter('/api/me/rejoin')).state.matchId;
          await server.stop();
          server = Object.assign(await startTestServer({ env }), { restarted: true });
          continue;
        }
        await Promise.all(pairs.map((pair) => playMatch(...pair)));
        played += pairs.length;
        if (full.length > 0) continue;
        for (const { username } of live.flatMap(present))
          await connect(username).enter('/api/me/rejoin');
        server.clock.advance(60_000);
      }

      const { status, standings, matches } = await viewAt(server, path);
      expect([status, server.restarted, standings.length]).toEqual(['finished', true, 35]);
      expect(standings.filter(({ place }) => place === 1)).toMatchObject([{ seed: 34, losses: 0 }]);
      // Seeds 30 and 35 were both missing from their match, so the higher went on, with no win.
      expect(standings.slice(-4)).toMatchObject(
        [2, 8, 30, 35].map((seed) => ({
          seed,
          place: 32,
          wins: 0,
          losses: seed === 30 ? 2 : 1,
          absent: true,
        })),
      );
      expect(matches.filter(({ verdict }) => verdict === 'noShow')).toHaveLength(4);
      expect([played, matches.flatMap(({ games }) => games).length]).toEqual([30, 30]);
      expect(matches.flatMap(({ games }) => games)).toContain(interrupted);
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
    }
  });
});

describe('a tournament', () => {
  const server = useTestServer();

  test('seeds by rating, summons its players, and needs no ready', async () => {
    const { ada, bo, adaSocket, boSocket } = await playTwo(server());
    adaSocket.send('resign');
    await resultAt(boSocket);
    const { host, code, path } = await gather(server(), 0);
    for (const player of [ada, bo, bo]) await player.post(`${path}/join`);
    const lobby = await ada.enter('/api/lobby');
    const { entrants } = (await host.post(`${path}/start`)).body;
    expect(entrants).toMatchObject([
      { username: bo.username, seed: 1 },
      { username: ada.username, seed: 2 },
    ]);

    const { room } = await lobby.next('summons');
    const socket = await ada.join(room);
    await bo.enter('/api/me/rejoin');
    await pass(server(), COUNTDOWN_MS, socket);
    expect(socket.state).toMatchObject({
      phase: 'playing',
      tournament: code,
      rated: true,
      host: '',
    });
  });

  test('waits 60 s, and not for someone who came and went', async () => {
    const { host, path, players } = await gather(server(), 2);
    await host.post(`${path}/start`);
    await (await players[0].enter('/api/me/rejoin')).leave();
    const waiting = await players[1].enter('/api/me/rejoin');
    await pass(server(), 59_999, waiting);
    expect((await viewAt(server(), path)).status).toBe('running');
    server().clock.advance(1);
    expect((await viewAt(server(), path)).matches).toMatchObject([
      { verdict: 'noShow', winner: players[1].username },
    ]);
  });

  test('leaves a player in the match that they are playing elsewhere', async () => {
    const { ada, adaSocket } = await playTwo(server());
    const { host, code, path } = await gather(server(), 1);
    await ada.post(`${path}/join`);
    await host.post(`${path}/start`);
    const back = await ada.enter('/api/me/rejoin');
    expect(back.state.matchId).toBe(adaSocket.state.matchId);
    back.send('resign');
    await resultAt(back);
    expect((await ada.enter('/api/me/rejoin')).state.tournament).toBe(code);
  });

  test('keeps its rooms to itself: no stranger sits down, and there is no rematch', async () => {
    const { host, path, players } = await gather(server(), 2, { bestOf: 3 });
    const [{ room }] = (await host.post(`${path}/start`)).body.matches;
    expect(codeOf(await host.post(`/api/rooms/${room}/join`))).toBe('tournament_room');
    const { sockets } = await playMatch(...players);
    sockets[0].send('rematch');
    expect(await sockets[0].next('refused')).toMatchObject({ code: 'tournament_room' });
    expect((await viewAt(server(), path)).matches).toMatchObject([
      { status: 'live', sides: [{ wins: 1 }, { wins: 0 }] },
    ]);
  });

  test('is steered only by its host or an admin', async () => {
    const { path, players } = await gather(server(), 2);
    const bodies = {
      bots: { count: 1 },
      remove: { username: players[1].username },
      correct: { match: 0, winner: null },
    };
    for (const control of ['start', 'bots', 'remove', 'correct', 'pause', 'resume', 'cancel']) {
      const body = bodies[control];
      expect(codeOf(await players[0].post(`${path}/${control}`, body))).toBe('not_host');
    }
    expect(await viewAt(server(), path)).toMatchObject({ status: 'open', entrants: [{}, {}] });
    expect((await server().admin(path.replace('/api', '/admin') + '/start', {})).body.status).toBe(
      'running',
    );
  });

  test('takes no injected event, even when its matches are unrated', async () => {
    const { host, path, players } = await gather(server(), 2, { timeLimit: 60 });
    await host.post(`${path}/start`);
    await players[0].enter('/api/me/rejoin');
    const { matchId, rated } = (await players[1].enter('/api/me/rejoin')).state;
    const { body } = await server().admin('/admin/rpc/genie_ingest_state', { matchId });
    const event = { type: body.injectable[0].type };
    const answer = await server().admin('/admin/rpc/genie_inject_event', { matchId, event });
    expect([rated, answer.status, codeOf(answer)]).toEqual([false, 409, 'match_counts']);
  });

  test('while paused opens no match and counts no no-show', async () => {
    const { host, path, players } = await gather(server(), 3);
    await host.post(`${path}/start`);
    await host.post(`${path}/pause`);
    server().clock.advance(120_000);
    await playMatch(players[1], players[2]);
    expect((await viewAt(server(), path)).matches.map(({ status }) => status)).toEqual([
      'finished',
      'finished',
      'pending',
    ]);
    expect((await host.post(`${path}/resume`)).body.matches[2].status).toBe('live');
  });

  test('closes the room of a match that its host settles, and can be corrected after its end', async () => {
    const { host, path, players } = await gather(server(), 2);
    await host.post(`${path}/start`);
    const socket = await players[0].enter('/api/me/rejoin');
    expect((await host.post(`${path}/remove`, { username: players[0].username })).body.status).toBe(
      'finished',
    );
    expect(await socket.next('closed')).toMatchObject({ code: 'fixture_called_off' });

    expect(codeOf(await host.post(`${path}/correct`, { match: 0, winner: null }))).toBe(
      'bad_correction',
    );
    const { body } = await host.post(`${path}/correct`, { match: 0, winner: players[0].username });
    expect([body.status, body.standings[0].username]).toEqual(['finished', players[0].username]);
  });

  test('when cancelled closes its rooms and takes nobody', async () => {
    const { host, path, players } = await gather(server(), 2);
    await host.post(`${path}/start`);
    expect(codeOf(await host.post(`${path}/join`))).toBe('tournament_started');
    const { matches, standings } = (await host.post(`${path}/cancel`)).body;
    expect([matches, standings]).toMatchObject([
      [{ status: 'pending', room: null }],
      [{ out: true }, { out: true }],
    ]);
    expect(codeOf(await players[0].post('/api/me/rejoin'))).toBe('no_seat');
    expect(codeOf(await host.post(`${path}/join`))).toBe('tournament_over');
  });

  test('is filled up with bots, who play each other by themselves', async () => {
    const { host, path, players } = await gather(server(), 1, { settings: { pointsToWin: 1 } });
    await host.post(`${path}/bots`, { count: 3, level: 'easy' });
    await host.post(`${path}/start`);
    const socket = await players[0].enter('/api/me/rejoin');
    expect(socket.state).toMatchObject({
      phase: 'countdown',
      seats: [{ bot: false }, { bot: true }],
    });
    socket.send('resign');
    await reach(server(), path, ({ status }) => status === 'finished');
    expect((await viewAt(server(), path)).standings.find(({ seed }) => seed === 1).place).toBe(3);
  });

  test('takes 2 to 256 entrants, and a name of up to 64 characters', async () => {
    const { host, path, players } = await gather(server(), 1, { name: 'x'.repeat(64) });
    expect(codeOf(await host.post(`${path}/start`))).toBe('too_few_entrants');
    expect((await host.post(`${path}/bots`, { count: 255 })).body.entrants).toHaveLength(256);
    expect(codeOf(await host.post(`${path}/join`))).toBe('tournament_full');
    await players[0].post(`${path}/leave`);
    expect((await host.post(`${path}/join`)).status).toBe(200);
    expect(
      (await host.post('/api/tournaments', { name: 'x'.repeat(65), game: 'pong' })).status,
    ).toBe(400);
    expect((await host.call('GET', '/api/me/tournaments')).body.tournaments).toHaveLength(1);
  });

  test('goes on without a deleted account, whose name is gone', async () => {
    const { host, path, players } = await gather(server(), 2);
    await host.post(`${path}/start`);
    await players[0].call('DELETE', '/api/me');
    const view = await viewAt(server(), path);
    expect(view.standings.map(({ username }) => username)).toEqual([players[1].username, '?']);
  });

  test('when private lists no room and shows strangers no match', async () => {
    const { host, path, players } = await gather(server(), 2, { private: true });
    const { body } = await host.post(`${path}/start`);
    expect([body.private, await (await host.enter('/api/lobby')).next('rooms')]).toEqual([
      true,
      [],
    ]);
    await playMatch(...players);
    const history = `/api/players/${encodeURIComponent(players[0].username)}/matches`;
    expect((await server().get(history)).body.matches).toEqual([]);
    expect((await players[1].call('GET', history)).body.matches).toHaveLength(1);
  });

  test('refuses an option that it does not know, by name', async () => {
    const { host, path } = await gather(server(), 2);
    const calls = [
      ['/api/tournaments', { name: 'Cup', game: 'pong' }],
      [`${path}/bots`, { count: 1 }],
      [`${path}/remove`, { username: 'Hosea' }],
      [`${path}/correct`, { match: 0, winner: null }],
      ...['join', 'leave', 'start', 'pause', 'resume', 'cancel'].map((name) => [`${path}/${name}`]),
    ];
    for (const [to, body] of calls) {
      const { error } = (await host.post(to, { ...body, rated: false })).body;
      expect([to, error.code, error.message]).toEqual([
        to,
        'invalid_request',
        expect.stringContaining('rated'),
      ]);
    }
  });

  test('is listed for an admin, those that are not over first', async () => {
    const { host, code, path } = await gather(server(), 1, { private: true });
    await host.post(`${path}/bots`, { count: 2 });
    server().clock.advance(1);
    const { id } = (await host.post('/api/tournaments', { name: 'Later', game: 'snake' })).body;
    await server().admin(`/admin/tournaments/${id}/cancel`, {});
    expect((await server().admin('/admin/tournaments?limit=1')).body).toMatchObject({
      tournaments: [{ code, host: 'Hosea', private: true, entrants: 3, bots: 2, status: 'open' }],
      more: true,
    });
    expect((await server().admin('/admin/tournaments?offset=1')).body).toMatchObject({
      tournaments: [{ id, status: 'cancelled' }],
      more: false,
    });
  });

  test('can be made 30 times a day by a player, and 100 times by an address', async () => {
    async function makeAll() {
      const host = await server().signIn();
      for (let made = 0; ; made++) {
        const { body } = await host.post('/api/tournaments', { name: 'Cup', game: 'pong' });
        if (body.error) return [made, body.error.code, body.error.details.limit];
        await host.post(`/api/tournaments/${body.id}/cancel`);
      }
    }
    for (let hosts = 0; hosts < 3; hosts++)
      expect(await makeAll()).toEqual([30, 'tournaments_today', 30]);
    expect(await makeAll()).toEqual([10, 'tournaments_today', 100]);
  });

  test('takes 300 changes in a row from one player', async () => {
    const { host, path } = await gather(server(), 0);
    const codes = [];
    for (let count = 0; count <= 300; count++) codes.push(codeOf(await host.post(`${path}/leave`)));
    expect(codes).toEqual([...Array(300).fill('not_entered'), 'too_fast']);
  });

  test('in which nobody played is deleted 30 days after its last change', async () => {
    const day = 24 * 60 * 60 * 1000;
    const { host, path: played, players } = await gather(server(), 3);
    await host.post(`${played}/start`);
    await playMatch(players[1], players[2]);
    await host.post(`${played}/cancel`);
    const make = async () =>
      `/api/tournaments/${(await host.post('/api/tournaments', { name: 'Cup', game: 'pong' })).body.id}`;
    const [unstarted, cancelled, changed] = [await make(), await make(), await make()];
    await host.post(`${cancelled}/bots`, { count: 255 });
    await host.post(`${cancelled}/cancel`);
    server().clock.stall(2 * day);
    await host.post(`${changed}/join`);
    server().clock.stall(29 * day);
    server().clock.advance(0);
    await until(async () => (await server().get(cancelled)).status === 404, 'the clean-up');
    const answers = await Promise.all([unstarted, changed, played].map(server().get));
    expect(answers.map(({ status }) => status)).toEqual([404, 200, 200]);
  });
});

describe('play among bots', () => {
  const server = useTestServer({ env: { TRUST_PROXY: '1' } });
  const LONG = { timeLimit: 7200, settings: { pointsToWin: 99 } };
  const QUICK = { timeLimit: 5, settings: { pointsToWin: 1 } };

  async function startBots(address, count, request) {
    const host = await server().signIn();
    const made = await fetch(`${server().url}/api/tournaments`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${host.token}`, 'X-Forwarded-For': address },
      body: JSON.stringify({ name: 'Bots', game: 'pong', format: 'round_robin', ...request }),
    });
    const path = `/api/tournaments/${(await made.json()).code}`;
    await host.post(`${path}/bots`, { count, level: 'hard' });
    await host.post(`${path}/start`);
    return { host, path };
  }

  /** Gives the time limit of each slice's match, in the order played. */
  function watchSlices() {
    const posted = jest.spyOn(Worker.prototype, 'postMessage');
    return () => posted.mock.calls.flatMap(([{ match }]) => match?.timeLimit ?? []);
  }
  const slicesOf = (slices, { timeLimit }) => slices.filter((one) => one === timeLimit).length;
  afterEach(() => jest.restoreAllMocks());

  test('gives another address half the turns, however many tournaments one has', async () => {
    const slices = watchSlices();
    for (let count = 0; count < 6; count++) await startBots('10.0.0.1', 16, LONG);
    await startBots('10.0.0.2', 16, QUICK);
    // Its first round has eight matches.
    await until(() => slicesOf(slices(), QUICK) >= 8, 'eight slices');
    const turns = slices().slice(slices().indexOf(QUICK.timeLimit)).slice(0, 14);
    expect(slicesOf(turns, QUICK)).toBe(7);
  });

  test.each([
    [
      'it is cancelled',
      ({ path }) => server().admin(`${path.replace('/api', '/admin')}/cancel`, {}),
    ],
    ['its host is deleted', ({ host }) => host.call('DELETE', '/api/me')],
  ])('stops when %s', async (_, end) => {
    const slices = watchSlices();
    const hog = await startBots('10.0.0.1', 256, LONG);
    await until(() => slicesOf(slices(), LONG) > 0, 'the first slice');
    await end(hog);
    expect((await viewAt(server(), hog.path)).status).toBe('cancelled');
    const before = slicesOf(slices(), LONG);
    const { path } = await startBots('10.0.0.1', 3, QUICK);
    await reach(server(), path, ({ status }) => status === 'finished');
    expect(slicesOf(slices(), LONG) - before).toBeLessThanOrEqual(1);
  });

  test("ends with its host's account, while people play on", async () => {
    const { host, path } = await gather(server(), 2, { format: 'round_robin', ...LONG });
    await host.post(`${path}/bots`, { count: 2 });
    await host.post(`${path}/start`);
    await host.call('DELETE', '/api/me');
    const { status, entrants, matches } = await viewAt(server(), path);
    expect([status, ...entrants.map(({ withdrawn }) => withdrawn)]).toEqual([
      'running',
      false,
      false,
      true,
      true,
    ]);
    expect(matches.filter(({ room }) => room)).toHaveLength(1);
  });
});
