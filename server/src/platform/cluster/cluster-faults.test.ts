import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { Redis } from 'ioredis';
import pg from 'pg';
import { describeWithCluster } from '#server/testing/describe-with-cluster';
import {
  caughtUp,
  healthy,
  journalOf,
  logged,
  outliveKill,
  playBoth,
  surprises,
} from '#server/testing/fault-scenes';
import {
  newcomer,
  REAL_TIME,
  RealMatch,
  rejoin,
  TICKS_PER_SECOND,
  TURN_BASED,
  via,
} from '#server/testing/real-match';
import { startCluster } from '#server/testing/test-cluster';
import { call } from '#server/testing/test-player';
import { until } from '#server/testing/until';

jest.setTimeout(180_000);
const LEASE_MS = 5000;
const SENT_ON = Array(2).fill({ code: 'server_stopping' });
const refused = (status, code) => ({ status, body: { error: { code } } });
const waitingAt = ({ dataDir }) =>
  readdirSync(join(dataDir, 'waiting-results')).filter((name) => name.endsWith('.json'));

/** The rooms in a lobby's list, after all that it has said. */
function shownIn({ messages }) {
  const rooms = new Map();
  for (const { type, payload } of messages) {
    if (type === 'rooms') for (const { roomId, metadata } of payload) rooms.set(roomId, metadata);
    if (type === '+') rooms.set(payload[0], payload[1].metadata);
    if (type === '-') rooms.delete(payload);
  }
  return [...rooms.values()];
}

describeWithCluster('faults in a cluster', () => {
  let cluster, one, two;
  beforeAll(async () => {
    cluster = await startCluster({ ownPostgres: true, nginx: false });
    [one, two] = cluster.servers;
  });
  afterAll(() => cluster?.dispose());
  beforeEach(async () => {
    await Promise.all([cluster.postgres.start(), cluster.redis.start()]);
    for (const server of cluster.servers) server.thaw();
    await Promise.all(cluster.servers.map((server) => server.start().then(() => healthy(server))));
  });
  afterEach(() => expect(cluster.servers.flatMap(surprises)).toEqual([]));

  async function sql(query) {
    const client = new pg.Client(cluster.dbUrl);
    await client.connect();
    return (await client.query(query).finally(() => client.end())).rows;
  }
  const epochOf = async ({ id }) =>
    (await sql('SELECT id, epoch FROM live_matches')).find((row) => row.id === id).epoch;
  const listed = async (server, { id }) =>
    (await server.admin('/admin/lobbies')).body.lobbies?.filter(({ matchId }) => matchId === id) ??
    [];

  test('after kill -9 the other process takes the matches over', async () => {
    await outliveKill(one, two, sql);
  });

  test('a process that wakes after its matches have moved writes nothing, and lets its clients go', async () => {
    const matches = await playBoth(one);
    const [turns, ticks] = matches;
    const stale = matches.flatMap(({ sockets }) => sockets);
    const { position } = turns;
    one.freeze();
    // It reads these when it wakes, and would make losers of the first seats.
    for (const { sockets } of matches) sockets[0].send('resign');
    await Promise.all(matches.map((match) => match.comeBack(two)));
    expect(turns.position).toEqual(position);
    const ofOldOwner = async () =>
      (await Promise.all(matches.map((match) => journalOf(sql, match))))
        .flat()
        .filter(({ epoch }) => epoch === 1);
    const written = await ofOldOwner();

    one.thaw();
    await Promise.all(stale.map((socket) => socket.closed()));
    expect(stale.flatMap((socket) => socket.all('closed'))).toMatchObject([...SENT_ON, ...SENT_ON]);
    expect(stale.flatMap((socket) => socket.all('result'))).toEqual([]);
    await ticks.ticks(TICKS_PER_SECOND);
    expect(await ofOldOwner()).toEqual(written);
    for (const match of matches) {
      expect(await epochOf(match)).toBe(2);
      expect((await call(one.url, 'GET', `/api/matches/${match.id}`)).status).toBe(404);
      expect(await listed(one, match)).toMatchObject([{ roomId: match.sockets[0].room.roomId }]);
    }
    await Promise.all(matches.map((match) => match.playOut(one)));
  });

  test('a rolling restart of both processes loses no match, tick or move', async () => {
    const [first, second] = await Promise.all([playBoth(one), playBoth(two)]);
    async function restart(server, heir, matches) {
      expect(await server.stop()).toBe(0);
      for (const match of matches) expect(await match.sentAway()).toMatchObject(SENT_ON);
      const left = matches.map(({ state: { matchId, seedHash, game } }) => ({
        matchId,
        seedHash,
        game,
      }));
      const back = Promise.all(matches.map((match) => match.comeBack(heir)));
      expect((await Promise.all([back, server.start()]))[0]).toMatchObject(left);
    }
    const from = two.lines.length;
    await restart(one, two, first);
    // They were handed over, not left until the lease ran out.
    expect(two.lines.slice(from).filter(({ lapsed }) => lapsed)).toEqual([]);
    await Promise.all(first.map((match) => match.move()));
    await restart(two, one, [...first, ...second]);
    await Promise.all([...first, ...second].map((match) => match.playOut(two)));
  });

  test('while the database is away matches go on and results wait, to be stored once', async () => {
    const [[turns, ticks], ended, [endedThenKilled, orphan]] = await Promise.all([
      playBoth(one),
      RealMatch.on(one, TURN_BASED),
      playBoth(two),
    ]);
    await cluster.postgres.stop();
    for (const server of cluster.servers) {
      expect(await server.admin('/admin/health')).toMatchObject({
        status: 503,
        body: { database: 'down' },
      });
      const unavailable = refused(503, 'database_unavailable');
      expect(await call(server.url, 'GET', '/api/leaderboard')).toMatchObject(unavailable);
      expect(await via(server, turns.players[0]).post('/api/rooms', REAL_TIME)).toMatchObject(
        unavailable,
      );
      expect((await call(server.url, 'GET', '/api/games')).status).toBe(200);
    }
    for (const match of [ended, endedThenKilled]) {
      await match.move();
      match.resign();
      const players = [1, 2].map((place) => ({ place, eloBefore: null, eloAfter: null }));
      expect(await match.result()).toMatchObject({ id: match.id, rated: true, players });
    }
    await until(() => [one, two].every((server) => waitingAt(server).length === 2), 'copies');
    // As if Redis had lost that copy, so that the result depends on the process that is killed.
    const copy = waitingAt(one).find((name) => name.includes(endedThenKilled.id));
    rmSync(join(one.dataDir, 'waiting-results', copy));
    await two.kill();
    // For longer than a lease, so that none has been renewed in time.
    await Promise.all([turns.move(), ticks.move(), ticks.ticks(6 * TICKS_PER_SECOND)]);

    const [from, returning] = [one.lines.length, Date.now()];
    await cluster.postgres.start();
    await healthy(one);
    await Promise.all([ended.storedOnce(one), caughtUp(sql, turns), caughtUp(sql, ticks)]);
    await logged(one, 'A match was rebuilt', from);
    const { ts } = one.lines.slice(from).find(({ msg }) => msg.includes('A match was rebuilt'));
    // A slow machine can only make this longer.
    expect(Date.parse(ts) - returning).toBeGreaterThanOrEqual(LEASE_MS);
    expect([await epochOf(turns), await epochOf(ticks)]).toEqual([1, 1]);

    // The match that ended there has been rebuilt here too, and must give way to its result.
    await until(async () => (await listed(one, endedThenKilled)).length === 1, 'a rebuilt room');
    await Promise.all([two.start(), orphan.comeBack(one)]);
    await endedThenKilled.storedOnce(one);
    await until(
      async () => (await listed(one, endedThenKilled)).length === 0,
      'that room to close',
    );
    expect([waitingAt(one), waitingAt(two)]).toEqual([[], []]);

    // What was caught up is enough to go on from.
    const { position } = turns;
    expect(await one.stop()).toBe(0);
    await Promise.all([turns, ticks, orphan].map((match) => match.comeBack(two)));
    expect(turns.position).toEqual(position);
    await Promise.all([turns, ticks, orphan].map((match) => match.playOut(two)));
  });

  test('a seat that the database has not heard of is kept through a stop', async () => {
    const first = await RealMatch.on(two, REAL_TIME);
    const { players, sockets } = first;
    const [socket] = sockets;
    first.resign();
    await first.result();
    await cluster.postgres.stop();
    for (const each of sockets) each.send('ready', true);
    await socket.phase('playing');
    const { matchId } = socket.state;
    await until(() => existsSync(join(one.dataDir, 'waiting-moves', `${matchId}.json`)), 'a copy');
    await two.stop();
    await cluster.postgres.start();
    await healthy(one);

    const back = await Promise.all(players.map((player) => rejoin(via(one, player))));
    expect(back.map(({ state }) => state.matchId)).toEqual([matchId, matchId]);
    back[0].send('resign');
    await until(() => back[1].all('result').length > 0, 'the result');
  });

  test('after Redis restarts empty, lists, codes, seats and quick match recover', async () => {
    const [host, early, late] = await Promise.all([newcomer(one), newcomer(one), newcomer(two)]);
    const [turns, ticks, { code }, lobby] = await Promise.all([
      RealMatch.on(one, TURN_BASED),
      RealMatch.on(two, REAL_TIME),
      host.host(REAL_TIME),
      late.enter('/api/lobby'),
    ]);
    let queue = await early.enter('/api/queue', { game: 'pong' });
    await cluster.redis.stop();
    for (const server of cluster.servers) {
      await healthy(server, 503);
      expect((await server.admin('/admin/health')).body).toMatchObject({
        database: 'up',
        redis: 'down',
      });
    }
    expect(await late.post(`/api/rooms/${code}/join`)).toMatchObject(
      refused(503, 'redis_unavailable'),
    );
    await Promise.all([turns.move(), ticks.move(), ticks.ticks(TICKS_PER_SECOND)]);

    await cluster.redis.start();
    const seated = [host, ...turns.players, ...ticks.players];
    const keys = await Promise.all(
      seated.map(async (player) => `place:${(await player.call('GET', '/api/me')).body.id}`),
    );
    const redis = new Redis(cluster.redis.url);
    await until(
      async () => (await redis.hmget('arcadehub:register', ...keys)).every(Boolean),
      'the places to be entered again',
    ).finally(() => redis.disconnect());
    for (const [match, other] of [
      [turns, two],
      [ticks, one],
    ]) {
      expect(await listed(other, match)).toHaveLength(1);
      const player = via(other, match.players[0]);
      expect((await player.post('/api/rooms', REAL_TIME)).body).toMatchObject({
        error: { code: 'already_playing' },
      });
      match.sockets[0] = await player.enter('/api/me/rejoin');
    }
    const guest = await (await newcomer(two)).join(code);
    expect(guest.state.seats).toHaveLength(2);
    for (const socket of [lobby, await early.enter('/api/lobby')]) {
      const isShown = (wanted) =>
        shownIn(socket).some((room) => room.code === wanted && room.players === 2);
      await until(() => [code, turns.state.code, ticks.state.code].every(isShown), 'a true list');
    }

    const lateQueue = await late.enter('/api/queue', { game: 'pong' });
    await until(
      () => queue.all('seat').length + queue.all('closed').length > 0,
      'a word from the queue',
    );
    if (queue.all('seat').length === 0) {
      expect(queue.all('closed')).toMatchObject([{ code: 'room_unavailable' }]);
      queue = await early.enter('/api/queue', { game: 'pong' });
    }
    const paired = await Promise.all([early.takeSeat(queue), late.takeSeat(lateQueue)]);
    expect(paired[0].room.roomId).toBe(paired[1].room.roomId);
    await paired[0].phase('countdown');
    expect([await epochOf(turns), await epochOf(ticks)]).toEqual([1, 1]);
    await Promise.all([turns.playOut(two), ticks.playOut(one)]);
  });
});
