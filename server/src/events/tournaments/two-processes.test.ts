import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SUBJECTS } from '#server/main';
import { openDatabase } from '#server/platform/database/database';
import { LiveMatchEntity } from '#server/play/journal/subject';
import { MatchEntity } from '#server/records/matches/subject';
import { describeWithCluster } from '#server/testing/describe-with-cluster';
import { resultAt } from '#server/testing/scenes';
import { startCluster } from '#server/testing/test-cluster';
import { call, TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';

const TIMEOUT_MS = 180_000;

describeWithCluster('a tournament across two processes', () => {
  let cluster, database;
  beforeAll(async () => {
    cluster = await startCluster();
    database = await openDatabase({ subjects: SUBJECTS, dataDir: '', url: cluster.dbUrl });
  }, TIMEOUT_MS);
  afterAll(async () => {
    await database?.close();
    await cluster?.dispose();
  });

  /** The player's calls go to one process, and not to whichever nginx picks. */
  const via = (number, { username, token }) =>
    new TestPlayer(`${cluster.url}/n${number}`, username, token);
  const count = (table) => database.read((queries) => queries.count(table));

  /** Like a client, it asks again after a 503. Any other refusal fails the test. */
  async function takeSeat(player, number) {
    let answer;
    await until(async () => {
      answer = await via(number, player).post('/api/me/rejoin');
      return answer.status !== 503;
    }, 'a seat');
    expect(answer).toMatchObject({ status: 200 });
    return player.consume(answer.body.reservation);
  }

  test(
    'reaches one champion, with each match counted once, when a process is killed',
    async () => {
      const [doomed, survivor] = cluster.servers;
      const host = await TestPlayer.signIn(cluster.url, 'Hosea');
      const request = { name: 'Cup', game: 'pong', bestOf: 3, settings: { pointsToWin: 99 } };
      const { code } = (await via(2, host).post('/api/tournaments', request)).body;
      const path = `/api/tournaments/${code}`;
      const view = async () => (await call(survivor.url, 'GET', path)).body;
      const players = [];
      for (let seed = 0; seed < 8; seed++) {
        players.push(await TestPlayer.signIn(cluster.url, `Pupil ${seed}`));
        expect((await via(1 + (seed % 2), players[seed]).post(`${path}/join`)).status).toBe(200);
      }
      await survivor.admin('/admin/rename', { username: 'Hosea', newName: 'Head' });
      await until(async () => (await view()).host === 'Head', 'the new name');
      expect((await via(2, players[0]).post(`${path}/start`)).body.error.code).toBe('not_host');
      const reserved = await via(2, players[0]).post('/api/lobby');
      const lobby = await players[0].consume(reserved.body.reservation);
      const { matches: opening } = (await via(1, host).post(`${path}/start`)).body;
      expect(await lobby.next('summons')).toMatchObject({ room: opening[0].room });

      /** @returns the socket of the lower seed, who is to lose */
      async function seatBoth({ sides }, firstVia) {
        const [higher, lower] = sides.map(({ seed }) => seed - 1).sort();
        await takeSeat(players[higher], firstVia);
        return takeSeat(players[lower], 2);
      }
      const played = [];
      async function resign(socket) {
        socket.send('resign');
        const { id } = await resultAt(socket);
        played.push(id);
        const isCounted = async () => (await view()).matches.some((m) => m.games.includes(id));
        await until(isCounted, 'the match to be counted');
      }

      // With Redis away, a result still counts and the bracket can be read anywhere.
      const first = await seatBoth(opening[0], 1);
      await cluster.redis.stop();
      await resign(first);
      await cluster.redis.start();

      // Rooms take turns between the processes: each gets a match under way, and a room that waits.
      const begun = [];
      for (const match of opening.slice(1, 3)) begun.push((await seatBoth(match, 1)).state.matchId);
      await until(async () => (await count(LiveMatchEntity)) === 2, 'the journal');
      await doomed.kill();

      let paused;
      await until(async () => {
        paused = await via(2, host).post(`${path}/pause`);
        return paused.status !== 503;
      }, 'the pause');
      expect(paused.body.status).toBe('paused');
      await via(2, host).post(`${path}/resume`);
      for (let now = await view(); now.status === 'running'; now = await view()) {
        const live = now.matches.filter(({ room }) => room);
        await Promise.all(live.map(async (match) => resign(await seatBoth(match, 2))));
      }

      const { status, standings, matches } = await view();
      expect(status).toBe('finished');
      expect(standings.filter(({ place }) => place === 1)).toMatchObject([{ seed: 1, wins: 3 }]);
      expect(matches.flatMap(({ games }) => games).sort()).toEqual(played.sort());
      expect(played).toEqual(expect.arrayContaining(begun));
      expect([new Set(played).size, await count(MatchEntity)]).toEqual([14, 14]);
      expect(survivor.lines.filter(({ err }) => err)).toEqual([]);
    },
    TIMEOUT_MS,
  );
});
