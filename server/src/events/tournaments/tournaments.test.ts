import { describe, expect, test } from '@jest/globals';
import { COUNTDOWN_MS, pass, playTwo, resultAt } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

async function gather(server, count, request = {}) {
  const host = await server.signIn('Teacher');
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
      // Seeds 30 and 35 were both missing from their match, so the higher went on.
      expect(
        standings.filter(({ username, wins }) => absent.has(username) && wins > 0),
      ).toMatchObject([{ seed: 30, wins: 1, losses: 1 }]);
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
    const body = { count: 1, username: players[1].username, match: 0, winner: null };
    for (const control of ['start', 'bots', 'remove', 'correct', 'pause', 'resume', 'cancel']) {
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
    await host.post(`${path}/cancel`);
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
});
