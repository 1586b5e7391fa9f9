import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { together } from '#shared/kit/standings';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { discoverGames, findGame } from '#server/records/games/catalog';
import { newClass, newTeacher } from '#server/testing/class-scenes';
import { beginPlay, COUNTDOWN_MS, pass, playTwo, resultAt } from '#server/testing/scenes';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';

const games = await discoverGames();
const teamsAt = (socket) => socket.state.seats.map(({ team }) => team);
const profileOf = async (server, { username }) =>
  (await server.get(`/api/players/${encodeURIComponent(username)}`)).body;

async function seat(server, count, request) {
  const players = [];
  while (players.length < count) players.push(await server.signIn());
  const { code, socket } = await players[0].host(request);
  const sockets = [socket];
  for (const player of players.slice(1)) sockets.push(await player.join(code));
  await socket.roundTrip();
  return { code, players, sockets };
}

describe('teams', () => {
  const server = useTestServer();

  test.each(['snake', 'pong'])(
    'four newcomers at %s end on 1016, 984, 1016 and 984, in a rating of its own',
    async (game) => {
      const { players, sockets } = await seat(server(), 4, { game, teams: 2 });
      await beginPlay(server(), ...sockets);
      sockets[1].send('resign');
      await pass(server(), 100, ...sockets);
      expect(sockets[0].state.phase).toBe('playing');
      sockets[3].send('resign');
      const result = await resultAt(sockets[0]);
      expect(result.players.map(({ team, place, eloAfter }) => [team, place, eloAfter])).toEqual([
        [0, 1, 1016],
        [1, 3, 984],
        [0, 1, 1016],
        [1, 3, 984],
      ]);
      const profiles = await Promise.all(players.map((player) => profileOf(server(), player)));
      expect(profiles.map(({ wins, draws, losses }) => [wins, draws, losses].join(''))).toEqual([
        '100',
        '001',
        '100',
        '001',
      ]);
      expect(Object.keys(profiles[0].games)).toEqual([`${game}:teams`]);
      const totals = ['elo', 'teamElo'].map(
        async (by) => (await server().get(`/api/leaderboard?game=${game}&by=${by}`)).body.total,
      );
      expect(await Promise.all(totals)).toEqual([0, 4]);

      sockets[2].send('team', { team: 1 });
      sockets[1].send('team', { team: 0 });
      await pass(server(), 0, ...sockets);
      expect(teamsAt(sockets[0])).toEqual([0, 0, 1, 1]);
    },
  );

  test('do not begin with three on one, until the host balances them', async () => {
    const { sockets } = await seat(server(), 4, { game: 'pong', teams: 2 });
    sockets[1].send('team', { team: 0, username: sockets[0].state.seats[3].username });
    expect(await sockets[1].next('refused')).toMatchObject({ code: 'not_host' });
    sockets[1].send('team', { team: 0 });
    await pass(server(), 0, ...sockets);
    sockets[0].send('start');
    expect(await sockets[0].next('refused')).toMatchObject({ code: 'teams_uneven' });
    sockets[0].send('balance');
    await pass(server(), 0, ...sockets);
    await beginPlay(server(), ...sockets);
    expect(teamsAt(sockets[0]).sort()).toEqual([0, 0, 1, 1]);
  });

  test('keep friends who queue together on one side, and take no stranger as a partner', async () => {
    const [ada, cy, bo, di] = [
      await server().signIn('Ada'),
      await server().signIn('Cy'),
      await server().signIn('Bo'),
      await server().signIn('Di'),
    ];
    const wish = { game: 'pong', teams: 2 };
    expect((await ada.post('/api/queue', { ...wish, partner: 'Bo' })).body.error.code).toBe(
      'not_a_friend',
    );
    await ada.call('PUT', '/api/me/friends/Bo');
    await bo.call('PUT', '/api/me/friends/Ada');
    const queues = [];
    for (const [player, partner] of [[ada, 'Bo'], [cy], [di], [bo, 'Ada']])
      queues.push([player, await player.enter('/api/queue', { ...wish, partner })]);
    const [socket] = await Promise.all(queues.map(([player, queue]) => player.takeSeat(queue)));
    await socket.phase('countdown');
    expect(
      Object.fromEntries(socket.state.seats.map(({ username, team }) => [username, team])),
    ).toEqual({ Ada: 0, Bo: 0, Cy: 1, Di: 1 });
  });
});

describe('a party', () => {
  test('of 40, ten of them late, goes on after a restart, and its replay verifies', async () => {
    const env = { DATA_DIR: await mkdtemp(join(tmpdir(), 'arcadehub-party-')) };
    let server = await startTestServer({ env });
    try {
      const { code, players, sockets } = await seat(server, 30, {
        game: 'snake',
        settings: { mode: 'party' },
        maxPlayers: 40,
        timeLimit: 10,
      });
      sockets[0].send('start');
      await pass(server, COUNTDOWN_MS + 1000, sockets[0]);
      expect(sockets[0].state.game.size).toBe(70);
      while (players.length < 40) {
        players.push(await server.signIn());
        sockets.push(await players.at(-1).join(code));
      }
      // The clock stands still, so no beat of the journal has come.
      await server.journaled();
      const file = new Sqlite(join(env.DATA_DIR, 'arcadehub.sqlite'), { readonly: true });
      expect(file.prepare('SELECT * FROM live_seats').all()).toHaveLength(40);
      file.close();
      expect((await (await server.signIn()).post(`/api/rooms/${code}/join`)).body.error.code).toBe(
        'room_full',
      );
      await sockets[5].leave();
      await pass(server, 1000, sockets[0]);
      await players[5].join(code);
      await pass(server, 3500, sockets[0]);
      const before = sockets[0].state;
      expect([
        before.game.size,
        before.game.snakes.length,
        before.game.snakes[39].cells.length > 0,
      ]).toEqual([80, 40, true]);

      await server.stop();
      server = await startTestServer({ env });
      const back = await Promise.all(
        players.map(({ username, token }) =>
          new TestPlayer(server.url, username, token).enter('/api/me/rejoin'),
        ),
      );
      await back[39].phase('countdown');
      expect(back[39].state).toMatchObject({ tick: before.tick, game: before.game });
      await pass(server, COUNTDOWN_MS + 10_000, back[39]);
      const result = await resultAt(back[39]);
      expect(result.players.map(({ username }) => username)).toEqual(
        players.map(({ username }) => username),
      );
      const replay = (await server.get(`/api/matches/${result.id}/replay`)).body;
      expect(replay.commands.map(({ type }) => type)).toEqual([
        ...Array(10).fill('join'),
        'leave',
        'join',
      ]);
      finish(verifyReplay(replay, findGame(games, 'snake').handler.rules));
      expect(server.errors).toEqual([]);
    } finally {
      await server.stop();
      await rm(env.DATA_DIR, { recursive: true });
    }
  });

  describe('for a class', () => {
    const server = useTestServer();

    test('takes one call, and begins as the first pupil comes', async () => {
      const { teacher, path, pupils } = await newClass(await newTeacher(server(), 'Ms Chalk'), [
        'Ana Gil',
        'Tom Lee',
      ]);
      const lobby = await pupils[0].enter('/api/lobby');
      await teacher.post(`${path}/gather`, { game: 'snake', party: true });
      const { code } = await lobby.next('gather');
      await (await pupils[0].join(code)).phase('countdown');
      expect((await pupils[1].join(code)).state.game.snakes).toHaveLength(2);
    });
  });
});

describe('a solo score', () => {
  const server = useTestServer();
  const board = async (by) => (await server().get(`/api/leaderboard?game=snake&by=${by}`)).body;

  async function playAlone(request) {
    const {
      sockets: [socket],
    } = await seat(server(), 1, { game: 'snake', maxPlayers: 1, ...request });
    await beginPlay(server(), socket);
    const injected = await server().admin('/admin/rpc/genie_inject_event', {
      matchId: socket.state.matchId,
      event: { type: 'foodShower' },
    });
    await pass(server(), 5000, socket);
    return { injected: injected.status, result: await resultAt(socket) };
  }

  test('at the default settings goes on the board by score, with its replay, and on none by rating', async () => {
    const { injected, result } = await playAlone();
    expect([injected, result.rated, (await board('elo')).total]).toEqual([409, false, 0]);
    expect(await board('highestScore')).toMatchObject({
      total: 1,
      players: [{ highestScore: result.players[0].score, replay: result.id }],
    });
    expect((await board('elo')).players).toEqual([]);
  });

  test.each([{ settings: { speed: 'arcade' } }, { timeLimit: 600 }, { rated: false }])(
    'with %j does not',
    async (request) => {
      await playAlone(request);
      expect((await board('highestScore')).total).toBe(0);
    },
  );

  test('in Blocks is for two minutes', async () => {
    const { sockets } = await seat(server(), 1, { game: 'blocks', maxPlayers: 1 });
    expect(sockets[0].state.timeLimit).toBe(120);
  });
});

describe.each([true, false])('a match that all win or lose (%s)', (won) => {
  const { manifest, handler } = findGame(games, 'pong');
  const outcome = (state) => handler.rules.outcome(state) && together(won, [1, 2]);
  const server = useTestServer({
    games: [{ manifest, handler: { ...handler, rules: { ...handler.rules, outcome } } }],
  });

  test('counts so for each, and moves no rating', async () => {
    const { ada, adaSocket } = await playTwo(server());
    adaSocket.send('resign');
    expect(await resultAt(adaSocket)).toMatchObject({
      rated: false,
      together: won ? 'won' : 'lost',
    });
    expect(await profileOf(server(), ada)).toMatchObject({
      elo: 1000,
      wins: Number(won),
      draws: 0,
      losses: Number(!won),
    });
  });
});

describe('a game for one alone', () => {
  const { manifest, handler } = findGame(games, 'snake');
  const metadata = { title: 'Alone', minPlayers: 1, maxPlayers: 1 };
  const server = useTestServer({ games: [{ manifest: { ...manifest, metadata }, handler }] });

  test('has a quick match at once, and no tournament', async () => {
    const player = await server().signIn();
    const socket = await player.takeSeat(await player.enter('/api/queue', { game: 'snake' }));
    await until(() => socket.state.phase === 'countdown', 'the countdown');
    expect(
      (await player.post('/api/tournaments', { name: 'Cup', game: 'snake' })).body.error.code,
    ).toBe('needs_two_seats');
  });
});
