import { newClass, newTeacher } from '#server/testing/class-scenes';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { MIGRATIONS } from '../../../../migrations/index.ts';
import { describeWithCluster } from '#server/testing/describe-with-cluster';
import { freePort } from '#server/testing/program';
import { ADMIN_TOKEN, ServerProcess } from '#server/testing/server-process';
import { startCluster } from '#server/testing/test-cluster';
import { call, TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';

const MATCHES = 4;
const ROUNDS = 200 / (2 * MATCHES);
const ENDLESS = { game: 'pong', timeLimit: 3600, settings: { pointsToWin: 99 } };
const SLOW_MS = 180_000;

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
/** For a condition that costs the servers something to ask about. */
const eventually = (holds, what) => until(async () => (await holds()) || pause(100, false), what);

describeWithCluster('two processes behind nginx', () => {
  let cluster;
  let names = 0;
  /** They run throughout: the even ones in process 1, the odd ones in process 2. */
  let matches;

  const guest = () => TestPlayer.signIn(cluster.url, `Guest ${++names}`);
  /** The player as if nginx had sent their call to process 1 or 2. */
  const via = (number, { username, token }) =>
    new TestPlayer(`${cluster.url}/n${number}`, username, token);
  const admin = (number, path, body) => cluster.servers[number - 1].admin(path, body);
  const listed = async (number) => (await admin(number, '/admin/lobbies')).body.lobbies;
  const processOf = (socket) => Number(/\/n(\d)\//.exec(socket.room.connection.url)[1]);
  const leave = (...sockets) =>
    Promise.all(sockets.filter(({ closeCode }) => !closeCode).map((socket) => socket.leave()));

  async function sql(query) {
    const client = new pg.Client(cluster.dbUrl);
    await client.connect();
    return (await client.query(query).finally(() => client.end())).rows;
  }

  async function quickMatch(...players) {
    const queues = [];
    for (const player of players) queues.push(await player.enter('/api/queue', { game: 'pong' }));
    return Promise.all(players.map((player, n) => player.takeSeat(queues[n])));
  }

  beforeAll(async () => {
    cluster = await startCluster();
    matches = await times(MATCHES, async (n) => {
      const players = await times(2, guest);
      const { code, socket } = await via(1 + (n % 2), players[0]).host(ENDLESS);
      const sockets = [socket, await via(2 - (n % 2), players[1]).join(code)];
      for (const one of sockets) one.send('ready', true);
      await socket.phase('playing');
      return { code, matchId: socket.state.matchId, players, sockets };
    });
  }, SLOW_MS);
  afterAll(() => cluster?.dispose());

  test('started together on an empty database, they migrate it once', async () => {
    expect(await sql('SELECT name FROM migrations')).toHaveLength(MIGRATIONS.length);
    const lines = cluster.servers.flatMap((server) => server.lines);
    expect(lines.filter(({ level }) => level === 'error')).toEqual([]);
  });

  test(
    '200 joins and 200 reconnects all reach their room',
    async () => {
      const arrivals = await times(2 * MATCHES, async (n) => {
        const [index, seat] = [n >> 1, n % 2];
        const { code, matchId, players, sockets } = matches[index];
        let count = 0;
        for (let round = 0; round < ROUNDS; round++) {
          for (const path of [`/api/rooms/${code}/join`, '/api/me/rejoin']) {
            await sockets[seat].drop();
            const socket = (sockets[seat] = await players[seat].enter(path));
            expect(socket.state).toMatchObject({ code, matchId });
            expect(processOf(socket)).toBe(1 + (index % 2));
            await until(() => socket.state.seats[seat].connected, 'the seat to be taken again');
            count++;
          }
        }
        return count;
      });
      expect(arrivals.reduce((sum, count) => sum + count)).toBe(400);
    },
    SLOW_MS,
  );

  test('quick match pairs players who came through different processes, in rooms of both', async () => {
    const hosts = new Set();
    // A process that is late with its lease is passed over, so it may take more than two.
    while (hosts.size < 2) {
      const [ada, bo] = await times(2, guest);
      const sockets = await quickMatch(via(1, ada), via(2, bo));
      expect(sockets[0].state.code).toBe(sockets[1].state.code);
      await until(() => sockets[0].state.phase !== 'waiting', 'both to be there');
      hosts.add(processOf(sockets[0]));
      await leave(...sockets);
    }
  });

  test('the room list, chat, presence, invites and announcements span both', async () => {
    const [ada, bo] = await times(2, guest);
    const lobbies = [await via(1, ada).enter('/api/lobby'), await via(2, bo).enter('/api/lobby')];
    expect(lobbies.map(processOf)).toEqual([1, 2]);
    const { code, socket: room } = await via(1, ada).host({ game: 'pong' });
    const added = () => lobbies[1].all('+').map(([, { metadata }]) => metadata.code);
    await until(() => added().includes(code), 'the other lobby to list the room');

    lobbies[0].send('chat', { text: 'anyone?' });
    expect(await lobbies[1].next('chat')).toEqual({ username: ada.username, text: 'anyone?' });

    const usernames = [ada.username, bo.username];
    for (const number of [1, 2]) {
      expect((await via(number, ada).post('/api/presence', { usernames })).body.players).toEqual([
        { username: ada.username, online: true, room: { game: 'pong', phase: 'waiting', code } },
        { username: bo.username, online: true, room: null },
      ]);
    }

    await via(1, ada).post(`/api/rooms/${code}/invite`, { username: bo.username });
    expect(await lobbies[1].next('invite')).toMatchObject({ from: ada.username, room: { code } });
    const invited = await via(2, bo).join(code);
    invited.send('chat', { text: 'here' });
    expect(await room.next('chat')).toEqual({ username: bo.username, text: 'here' });

    await admin(2, '/admin/announce', { text: 'Closing soon' });
    for (const socket of [...lobbies, room, ...matches[1].sockets])
      expect(await socket.next('announcement')).toEqual({ text: 'Closing soon' });
    await leave(...lobbies, room, invited);
  });

  test('a player who races for a seat in each holds one', async () => {
    const [racer, ...hosts] = await times(3, guest);
    const rooms = await times(2, (n) => via(n + 1, hosts[n]).host({ game: 'pong' }));
    const holds = ({ socket }) =>
      socket.state.seats.some(({ username }) => username === racer.username);
    for (let race = 0; race < 10; race++) {
      const answers = await times(2, (n) =>
        via(1 + ((n + race) % 2), racer).post(`/api/rooms/${rooms[n].code}/join`),
      );
      expect(answers.map(({ status }) => status)).toContain(200);
      await times(2, (n) => rooms[n].socket.roundTrip());
      expect(rooms.filter(holds)).toHaveLength(1);
      const socket = await racer.enter('/api/me/rejoin');
      expect(socket.state.code).toBe(rooms.find(holds).code);
      await socket.leave();
      await until(() => !rooms.some(holds), 'the seat to be given up');
    }
    await leave(...rooms.map(({ socket }) => socket));
  });

  test('two who wake a persistent room through different processes meet in it', async () => {
    const players = await times(2, guest);
    const { code, socket } = await players[0].host({ game: 'pong', persistent: true });
    const running = async () => (await listed(1)).filter((room) => room.code === code);
    let sockets = [socket];
    for (let waking = 0; waking < 5; waking++) {
      await leave(...sockets);
      await eventually(async () => (await running()).length === 0, 'the room to fall asleep');
      sockets = await times(2, (n) => via(n + 1, players[n]).join(code));
      const { roomId } = sockets[0].room;
      expect(sockets[1].room.roomId).toBe(roomId);
      expect(await running()).toMatchObject([{ roomId }]);
    }
    await leave(...sockets);
  });

  test('a ban closes sockets in both, and its lifting holds in both', async () => {
    const player = await guest();
    const { username } = player;
    const sockets = await times(2, (n) => via(n + 1, player).enter('/api/lobby'));
    sockets.push((await via(2, player).host({ game: 'pong' })).socket);
    const statuses = () =>
      times(2, async (n) => (await via(n + 1, player).call('GET', '/api/me')).status);

    await admin(1, '/admin/ban', { username, reason: 'Spam' });
    for (const socket of sockets)
      expect(await socket.next('closed')).toMatchObject({ code: 'banned' });
    expect(await statuses()).toEqual([403, 403]);
    await admin(2, '/admin/unban', { username });
    expect(await statuses()).toEqual([200, 200]);
  });

  test('a block or a mute made in one holds for sockets open in the other', async () => {
    const players = await times(3, guest);
    const [ada, rob] = players;
    const [hers, his, third] = await times(3, (n) => via(2, players[n]).enter('/api/lobby'));
    const heard = (socket) => socket.all('chat').map(({ text }) => text);
    await via(1, ada).call('PUT', `/api/me/blocks/${encodeURIComponent(rob.username)}`);
    await until(async () => {
      const before = [hers, third].map((socket) => heard(socket).length);
      his.send('chat', { text: 'boo' });
      await until(() => heard(third).length > before[1], 'the line to be heard');
      await hers.roundTrip();
      return heard(hers).length === before[0] || pause(1000, false);
    }, 'the block to hold');

    await admin(1, '/admin/mute', { username: rob.username });
    await eventually(async () => {
      const late = await via(2, players[2]).enter('/api/lobby');
      await late.roundTrip();
      await late.leave();
      return !heard(late).includes('boo');
    }, 'the line to leave the history');
    his.send('chat', { text: 'again' });
    expect(await his.next('refused')).toMatchObject({ code: 'muted' });
    await leave(hers, his, third);
  });

  test('a class is frozen, and its lesson ended, through the other process', async () => {
    const server = { url: `${cluster.url}/n1`, admin: (...given) => admin(1, ...given) };
    const { teacher, path, pupils } = await newClass(await newTeacher(server, 'Ms Chalk'), [
      'Ana',
      'Tom',
    ]);
    const lobby = await via(2, pupils[0]).enter('/api/lobby');
    const { code, socket } = await via(2, pupils[0]).host(ENDLESS);
    for (const one of [socket, await pupils[1].join(code)]) one.send('ready', true);
    await socket.phase('countdown');
    await teacher.post(`${path}/freeze`, { message: 'Listen' });
    await socket.phase('paused');
    await until(() => lobby.all('class').at(-1).frozen === 'Listen', 'the cover');
    expect((await teacher.call('GET', path)).body.pupils).toMatchObject([
      { here: true, room: { code } },
      { room: { code } },
    ]);
    await teacher.post(`${path}/unfreeze`);
    await socket.phase('countdown');
    await teacher.post(`${path}/end`);
    expect(await socket.next('closed')).toMatchObject({ code: 'lesson_over' });
    expect(await lobby.next('closed')).toMatchObject({ code: 'signed_out' });
  });

  test('strikes earned in either add up, and the third closes sockets in both', async () => {
    const cheat = await guest();
    const sockets = await times(2, (n) => cheat.join(matches[n].code, { as: 'spectator' }));
    const offend = (socket) => socket.send('action', { input: { move: 1 } });
    for (const [n, socket] of sockets.entries()) {
      offend(socket);
      expect(await socket.next('warning')).toMatchObject({ details: { strike: n + 1 } });
      // Violations within 5 s are one strike.
      await sql('UPDATE cheat_logs SET at = at - 60000');
    }
    await eventually(() => {
      if (sockets[0].all('warning').length > 1) return true;
      offend(sockets[0]);
    }, 'a third strike');
    for (const socket of sockets)
      expect(await socket.next('closed')).toMatchObject({ code: 'kicked' });
    expect((await admin(2, '/admin/cheats')).body.violations).toHaveLength(3);
  });

  test("one's admin JWT opens the other, whose list, monitor, genie and close reach every room", async () => {
    const [first, second] = cluster.servers.map(({ adminUrl }) => adminUrl);
    const signIn = await call(first, 'POST', '/admin/sign-in', { body: { token: ADMIN_TOKEN } });
    const ask = async (method, path, body) =>
      (await call(second, method, path, { body, token: signIn.body.jwt })).body;
    const { code, matchId, sockets } = matches[0];
    const { roomId } = sockets[0].room;

    const { lobbies } = await ask('GET', '/admin/lobbies');
    const { rooms } = await ask('GET', '/admin/monitor/api');
    for (const match of matches) {
      expect(lobbies).toContainEqual(expect.objectContaining({ code: match.code }));
      expect(rooms.map((room) => room.roomId)).toContain(match.sockets[0].room.roomId);
    }
    expect((await ask('GET', `/admin/monitor/api/room?roomId=${roomId}`)).state.code).toBe(code);

    const genie = (name, body) => ask('POST', `/admin/rpc/genie_${name}`, { matchId, ...body });
    expect(await genie('ingest_state')).toMatchObject({ game: 'pong', phase: 'playing' });
    expect(await genie('inject_event', { event: { type: 'nonsense' } })).toMatchObject({
      error: { code: 'invalid_injection' },
    });
    // The rules may refuse it between two points.
    await eventually(
      async () => !(await genie('inject_event', { event: { type: 'swerve' } })).error,
      'an injection',
    );
    await until(() => sockets[1].all('event').some(({ name }) => name === 'swerve'), 'its banner');

    const hidden = await via(1, await guest()).host({ game: 'pong', private: true });
    await ask('POST', `/admin/lobbies/${hidden.code}/close`, {});
    expect(await hidden.socket.next('closed')).toMatchObject({ code: 'room_closed' });
  });

  test('nginx passes on the host with its port, gives its own request id, and hides the admin port', async () => {
    const { host } = new URL(cluster.url);
    const { headers } = await fetch(`${cluster.url}/health`, { headers: { 'X-Request-Id': 'x' } });
    expect(headers.get('Content-Security-Policy')).toContain(`ws://${host} `);
    expect(headers.get('X-Request-Id')).toMatch(/^[\da-f]{32}$/);
    const { reservation } = (await via(2, await guest()).post('/api/lobby')).body;
    expect(reservation.publicAddress).toBe(`${host}/n2`);
    for (const path of ['/admin/lobbies', '/metrics', '/n1/admin/lobbies', '/n2/metrics']) {
      const init = { headers: { 'X-ADMIN-TOKEN': ADMIN_TOKEN } };
      expect((await fetch(cluster.url + path, init)).status).toBe(404);
    }
  });

  test(
    'a pause, shorter or longer than a lease, makes no twin and loses no room',
    async () => {
      const paused = cluster.servers[1];
      const [host, watcher, ...others] = await times(6, guest);
      const waiting = await via(2, host).host({ game: 'pong' });
      const codes = [waiting.code, ...matches.map(({ code }) => code)];
      const listsEachOnce = async (number) => {
        const lobby = await via(number, watcher).enter('/api/lobby');
        const shown = (await lobby.next('rooms')).map(({ metadata }) => metadata.code);
        await lobby.leave();
        const all = (await listed(number)).map(({ code }) => code);
        return (
          new Set(all).size === all.length &&
          codes.every((code) => shown.filter((other) => other === code).length === 1)
        );
      };
      const listsAreRight = async () => (await listsEachOnce(1)) && listsEachOnce(2);

      // One of these rooms is asked of the paused process, and then opened by the other.
      paused.freeze();
      const quick = [];
      for (const pair of [others.slice(0, 2), others.slice(2)])
        quick.push(await quickMatch(...pair.map((player) => via(1, player))));
      paused.thaw();
      await eventually(listsAreRight, 'the lists after a short pause');

      paused.freeze();
      const ids = matches.map(({ matchId }) => matchId);
      const moved = matches.filter((_, n) => n % 2 === 1);
      const returns = moved.flatMap(({ players, matchId }) =>
        players.map(async (player) => {
          let answer;
          await eventually(async () => {
            answer = await via(1, player).post('/api/me/rejoin');
            return answer.status === 200;
          }, 'the match to move');
          const socket = await player.consume(answer.body.reservation);
          expect([processOf(socket), socket.state.matchId]).toEqual([1, matchId]);
          return socket;
        }),
      );
      const [returned, passedOn] = await Promise.all([
        Promise.all(returns),
        times(4, () => call(cluster.url, 'GET', '/api/games')),
      ]);
      expect(passedOn.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
      paused.thaw();

      await Promise.all(moved.flatMap(({ sockets }) => sockets.map((socket) => socket.closed())));
      await eventually(listsAreRight, 'the lists after a long pause');
      const running = (await listed(2)).filter(({ matchId }) => ids.includes(matchId));
      expect(running).toHaveLength(MATCHES);
      const inPaused = async () => (await admin(2, '/admin/metrics')).body.active_matches;
      await eventually(async () => (await inPaused()) === 0, 'the paused process to run no match');
      const { processId } = running[0];
      const left = (await listed(1)).filter((room) => room.processId !== processId);
      for (const [{ state }] of quick)
        expect(left.map(({ code }) => code)).not.toContain(state.code);
      expect(processOf(await via(1, watcher).join(waiting.code))).toBe(2);
      await Promise.all(returned.map((socket) => socket.phase('playing')));
    },
    SLOW_MS,
  );

  test('nginx sends every call, a POST too, past a process that is gone', async () => {
    await cluster.servers[1].kill();
    const players = await times(6, guest);
    const sockets = await Promise.all(players.map((player) => player.enter('/api/lobby')));
    expect(sockets.map(processOf)).toEqual([1, 1, 1, 1, 1, 1]);
  });

  test('a Redis that is away, or refuses the password, stops the start with one line', async () => {
    const wrong = Object.assign(new URL(cluster.redis.url), { password: 'not-the-password' });
    const urls = [`redis://:secret@127.0.0.1:${await freePort()}`, wrong.href];
    const causes = ['connect ECONNREFUSED', 'WRONGPASS'];
    await times(2, async (n) => {
      const server = await ServerProcess.create({ REDIS_URL: urls[n] });
      const line = `Cannot open Redis at ${new URL(urls[n]).host} \\(REDIS_URL\\): ${causes[n]}`;
      await expect(server.start().finally(() => server.dispose())).rejects.toThrow(
        new RegExp(`ended with 1: ${line}.*$`),
      );
    });
  });
});
