import { describe, expect, test } from '@jest/globals';
import { playRecord } from '#shared/kit/playback';
import { findGame, discoverGames } from '#server/records/games/catalog';
import { newClass, newTeacher } from '#server/testing/class-scenes';
import { COUNTDOWN_MS, pass, resultAt } from '#server/testing/scenes';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const ENDLESS = { game: 'pong', settings: { pointsToWin: 99 } };

class Scene {
  static async start(server, count, request) {
    const host = await server.signIn();
    const { code } = (
      await host.post('/api/tournaments', {
        name: 'Bell',
        format: 'arena',
        minutes: 1,
        ...ENDLESS,
        ...request,
      })
    ).body;
    const scene = Object.assign(new Scene(), {
      server,
      host,
      code,
      path: `/api/tournaments/${code}`,
      players: [],
    });
    for (let number = 0; number < count; number++) await scene.enter();
    await host.post(`${scene.path}/start`);
    return scene;
  }

  async enter() {
    const player = await this.server.signIn();
    player.lobby = await player.enter('/api/lobby');
    await player.post(`${this.path}/join`);
    this.players.push(player);
    return player;
  }

  async view() {
    return (await this.host.call('GET', this.path)).body;
  }

  async pass(seconds) {
    for (let passed = 0; passed < seconds; passed++) {
      await pass(this.server, 1000);
      await this.view();
    }
  }

  async reach(holds) {
    await until(async () => holds(await this.view()) || this.pass(1), 'the arena to move on');
    return this.view();
  }

  /** Both come to their next match, and play begins. */
  async seat(...players) {
    await this.reach(({ matches }) =>
      matches.some(
        ({ room, sides }) => room && sides.some(({ username }) => username === players[0].username),
      ),
    );
    const sockets = [];
    for (const player of players) sockets.push(await player.enter('/api/me/rejoin'));
    await pass(this.server, COUNTDOWN_MS + 100, ...sockets);
    return sockets;
  }
}

describeOnEachDatabase('an arena', (context) => {
  test('stops its clock for a restart, and at the bell counts the match under way', async () => {
    const { dataDir, url, user, password } = await context.fresh();
    const env = { DATA_DIR: dataDir, DB_URL: url, DB_USER: user, DB_PASS: password };
    const scene = await Scene.start(await startTestServer({ env }), 2);
    try {
      await scene.seat(...scene.players);
      await scene.pass(20);
      const before = (await scene.view()).clock.leftMs;
      await scene.server.stop();
      scene.server = await startTestServer({ env });
      const again = ({ username, token }) => new TestPlayer(scene.server.url, username, token);
      scene.host = again(scene.host);
      const { leftMs } = (await scene.view()).clock;
      expect(leftMs - before).toBeGreaterThanOrEqual(0);
      expect(leftMs - before).toBeLessThanOrEqual(2000);

      const [socket] = await scene.seat(...scene.players.map(again));
      const { matches, standings } = await scene.reach(({ status }) => status === 'finished');
      const { id } = await resultAt(socket);
      expect(matches).toMatchObject([{ verdict: 'played', games: [id] }]);
      expect(standings[0].points + standings[1].points).toBe(2);
      const record = (await scene.server.get(`/api/matches/${id}/replay`)).body;
      expect(record.commands.at(-1).type).toBe('timeUp');
      expect(
        playRecord(findGame(await discoverGames(), 'pong').handler.rules, record).outcome,
      ).toHaveLength(2);
      expect(scene.server.errors).toEqual([]);
    } finally {
      await scene.server.stop();
    }
  });
});

describe('an arena', () => {
  const server = useTestServer();

  test('summons again those who are only in their last room, and a quick resignation builds no streak', async () => {
    const scene = await Scene.start(server(), 2);
    const sockets = await scene.seat(...scene.players);
    for (const { lobby } of scene.players) await lobby.leave();
    sockets[1].send('resign');
    await resultAt(sockets[0]);
    const { matches, standings } = await scene.reach((view) => view.matches[1]?.room);
    expect(await sockets[0].next('summons')).toMatchObject({ room: matches[1].room });
    expect(standings[0]).toMatchObject({ points: 2, wins: 1, streak: 0 });
  });

  test('rests whoever misses a match by 15 s, and pairs a latecomer at once', async () => {
    const scene = await Scene.start(server(), 2);
    const [came, missed] = scene.players;
    await came.lobby.next('summons');
    const waiting = await came.enter('/api/me/rejoin');
    await scene.pass(14);
    await waiting.roundTrip();
    expect(waiting.state.waitSeconds).toBe(1);
    await scene.pass(3);
    expect(await scene.view()).toMatchObject({
      matches: [{ verdict: 'noShow' }],
      standings: [
        { points: 2, streak: 0, rest: null },
        { username: missed.username, noShows: 1, rest: 'missed' },
      ],
    });
    await scene.seat(await scene.enter(), came);
    expect(
      (await missed.post(`${scene.path}/rest`, { resting: false })).body.standings.at(-1).rest,
    ).toBeNull();
  });

  test('pairs nobody who rests or is not connected, until they are back', async () => {
    const scene = await Scene.start(server(), 2);
    const [rests, goes] = scene.players;
    const sockets = await scene.seat(rests, goes);
    await rests.post(`${scene.path}/rest`, { resting: true });
    await goes.lobby.leave();
    await sockets[1].leave();
    await scene.enter();
    await scene.pass(6);
    const { matches, standings } = await scene.view();
    expect([matches.length, ...standings.map(({ rest }) => rest).sort()]).toEqual([
      1,
      'away',
      'chosen',
      null,
    ]);
    await goes.enter('/api/lobby');
    await scene.seat(goes, scene.players[2]);
  });

  test('stops its clock while its class is frozen', async () => {
    const teacher = await newTeacher(server(), 'Ms Chalk');
    const own = await newClass(teacher, ['Ana Gil', 'Tom Lee']);
    for (const pupil of own.pupils) await pupil.enter('/api/lobby');
    const { code } = (
      await teacher.post(`/api/classes/${own.id}/gather`, {
        game: 'pong',
        format: 'arena',
        minutes: 8,
      })
    ).body;
    const scene = Object.assign(new Scene(), {
      server: server(),
      host: teacher,
      path: `/api/tournaments/${code}`,
    });
    await scene.pass(5);
    await teacher.post(`/api/classes/${own.id}/freeze`);
    await scene.pass(30);
    expect(await scene.view()).toMatchObject({
      timeLimit: 60,
      clock: { leftMs: 475_000, running: false },
      matches: [{ status: 'live' }],
    });
    await teacher.post(`/api/classes/${own.id}/unfreeze`);
    await scene.view();
    await scene.pass(5);
    expect((await scene.view()).clock).toEqual({ leftMs: 470_000, running: true });
  });

  test('is pushed to those who follow it, and can be finished early', async () => {
    const scene = await Scene.start(server(), 2);
    const [{ lobby }] = scene.players;
    lobby.send('follow', { tournament: scene.code });
    expect(await lobby.next('tournament')).toMatchObject({ code: scene.code, status: 'running' });
    (await scene.seat(...scene.players))[0].send('resign');
    const [second] = await scene
      .reach(({ matches }) => matches[1]?.room)
      .then(() => scene.seat(...scene.players));
    await scene.host.post(`${scene.path}/finish`);
    expect(await second.next('closed')).toMatchObject({ code: 'fixture_called_off' });
    await until(() => lobby.all('tournament').at(-1).status === 'finished', 'the last push');
    expect(lobby.all('tournament').at(-1)).toMatchObject({
      matchCount: 1,
      standings: [{ place: 1, username: scene.players[1].username }, { place: 2 }],
    });
  });

  test('among bots leaves replays, and can be read a page at a time', async () => {
    const scene = await Scene.start(server(), 0, {
      game: 'snake',
      settings: {},
      maxPlayers: 3,
      timeLimit: 5,
    });
    await scene.host.post(`${scene.path}/bots`, { count: 9 });
    await scene.host.post(`${scene.path}/start`);
    await until(
      async () => (await scene.view()).matches.every(({ games }) => games.length > 0),
      'the bots',
    );
    const { matches, more } = (await server().get(`${scene.path}/matches?limit=1&offset=1`)).body;
    expect([matches, more]).toMatchObject([[{ id: 1, sides: [{}, {}, {}] }], true]);
    expect(
      (await server().get(`/api/matches/${matches[0].games[0]}/replay`)).body.config.seats,
    ).toBe(3);
  });

  test.each([
    [{ format: 'swiss', minutes: 5 }, 'minutes'],
    [{ format: 'arena', minutes: 181 }, 'minutes'],
    [{ format: 'arena', rounds: 5 }, 'rounds'],
    [{ format: 'arena', bestOf: 3 }, 'bestOf'],
    [{ format: 'arena', maxPlayers: 3 }, 'maxPlayers'],
  ])('or a Swiss with %j is refused', async (options, name) => {
    const host = await server().signIn();
    const { status, body } = await host.post('/api/tournaments', {
      name: 'Cup',
      game: 'pong',
      ...options,
    });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(name)]);
  });
});

describe('a Swiss', () => {
  const server = useTestServer();

  test('is the default for a turn-based game, and is played to its podium', async () => {
    const scene = await Scene.start(server(), 3, {
      game: 'mantimon',
      format: undefined,
      minutes: undefined,
      settings: {},
    });
    expect(await scene.view()).toMatchObject({ format: 'swiss', rounds: 2 });
    for (let round = 1; round <= 2; round++) {
      const { matches } = await scene.reach((view) =>
        view.matches.some((match) => match.round === round && match.room),
      );
      const pair = matches
        .find(({ room }) => room)
        .sides.map((side) => scene.players.find(({ username }) => username === side.username));
      const sockets = await scene.seat(...pair);
      sockets[1].send('resign');
      await resultAt(sockets[0]);
    }
    const { matches, standings } = await scene.reach(({ status }) => status === 'finished');
    expect(matches.map(({ verdict }) => verdict).sort()).toEqual([
      'bye',
      'bye',
      'played',
      'played',
    ]);
    expect(standings.map(({ points }) => points)).toEqual([4, 2, 2]);
  });
});
