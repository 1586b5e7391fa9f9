import { beforeEach, describe, expect, test } from '@jest/globals';
import { playerExportShape } from '#shared/protocol/players';
import { Results } from '#server/records/results/results';
import { playTwo, resultAt } from '#server/testing/scenes';
import { AWKWARD_TEXTS, finishedMatch, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { call } from '#server/testing/test-player';
import { identityOf, useStoredServer } from '#server/testing/use-stored-server';
import { useTestServer } from '#server/testing/use-test-server';

const pathOf = ({ username }) => `/api/players/${encodeURIComponent(username)}`;

describeOnEachDatabase('an account', (context) => {
  const running = useStoredServer(context);
  let server, results;
  beforeEach(() => {
    ({ server } = running());
    results = new Results(running().database);
  });
  const listed = async (caller, player, query = '') =>
    (await caller.call('GET', `${pathOf(player)}/matches${query}`)).body;
  const idsOf = ({ matches }) => matches.map(({ id }) => id);

  test('a bio is kept as text, up to 280 characters, with profanity masked', async () => {
    const player = await server.signIn('<i>Ada</i>');
    const write = async (bio) => {
      const { body } = await player.call('PATCH', '/api/me', { bio });
      return body.error?.code ?? (await server.get(pathOf(player))).body.bio;
    };
    for (const bio of ['🎲'.repeat(280), '<script>alert(1)</script>\n"hi" & bye', ''])
      expect(await write(bio)).toBe(bio);
    expect(await write('🎲'.repeat(281))).toBe('bio_length');
    expect(await write(' a shit class ')).toBe('a **** class');
    expect(await write(7)).toBe('invalid_request');
    const kept = [];
    for (const text of AWKWARD_TEXTS) kept.push(await write(text));
    expect(kept.slice(0, 8)).toEqual(['', 'ab', 'ab', 'ab', ...AWKWARD_TEXTS.slice(4, 8)]);
  });

  test('a profane name is refused with the reason, and an innocent one is not', async () => {
    await expect(server.signIn('Shit Happens')).rejects.toThrow('name_profane');
    expect((await server.signIn('Scunthorpe')).username).toBe('Scunthorpe');
  });

  test("history is paged, newest first, and a private match is only its players' to list", async () => {
    const [ada, bo, cy] = [await server.signIn(), await server.signIn(), await server.signIn()];
    const seats = [seat(await identityOf(ada), 1), seat(await identityOf(bo), 2)];
    const ids = [];
    for (const [index, changes] of [
      {},
      { game: 'pong' },
      { private: true },
      { rated: false },
    ].entries()) {
      const endedAt = new Date(index * 1000).toISOString();
      ids.unshift((await results.store(finishedMatch(seats, { ...changes, endedAt }))).id);
    }
    expect(idsOf(await listed(ada, ada))).toEqual(ids);
    expect(idsOf(await listed(bo, ada))).toEqual(ids);
    expect(idsOf(await listed(cy, ada))).toEqual(ids.toSpliced(1, 1));
    expect(idsOf((await server.get(`${pathOf(ada)}/matches`)).body)).toEqual(ids.toSpliced(1, 1));
    expect(idsOf(await listed(cy, ada, '?game=pong'))).toEqual([ids[2]]);
    expect(await listed(cy, ada, '?limit=1&offset=1')).toEqual({
      matches: [(await server.get(`/api/matches/${ids[2]}`)).body],
      more: true,
    });
    expect((await listed(cy, ada, '?limit=1&offset=2')).more).toBe(false);
    expect(await listed(cy, cy, '?limit=100')).toEqual({ matches: [], more: false });
    expect((await listed(cy, ada, '?limit=101')).error.code).toBe('invalid_request');
    expect((await listed(cy, ada, '?game=%00')).error.code).toBe('game_not_found');
    expect((await listed(cy, { username: 'a\0b' })).error.code).toBe('player_not_found');

    const chart = async (player, query = '') => {
      const { start, points } = (await player.call('GET', `${pathOf(player)}/ratings${query}`))
        .body;
      return [start, ...points.map(({ elo }) => elo)];
    };
    expect(await chart(ada)).toEqual([1000, 1016, 1031, 1044]);
    expect(await chart(ada, '?game=snake')).toEqual([1000, 1016, 1031]);
    expect(await chart(cy)).toEqual([1000]);
  });

  test("others get no time finer than a day, which would pair a private match's players", async () => {
    const [ada, bo] = [await server.signIn(), await server.signIn()];
    const seats = [seat(await identityOf(ada), 1), seat(await identityOf(bo), 2)];
    const times = [
      '2099-01-01T09:15:00.123Z',
      '2099-01-01T23:59:59.999Z',
      '2099-01-03T00:00:01.000Z',
    ];
    for (const endedAt of times)
      await results.store(finishedMatch(seats, { endedAt, private: true }));
    const ratings = `${pathOf(ada)}/ratings`;
    const byDay = {
      start: 1000,
      points: [
        { at: '2099-01-01T00:00:00.000Z', elo: 1031 },
        { at: '2099-01-03T00:00:00.000Z', elo: 1044 },
      ],
    };
    expect((await server.get(ratings)).body).toEqual(byDay);
    expect((await bo.call('GET', ratings)).body).toEqual(byDay);
    expect((await ada.call('GET', ratings)).body.points.map(({ at }) => at)).toEqual(times);
    for (const path of [pathOf(ada), `${ratings}?game=snake`, '/api/leaderboard?limit=100']) {
      const shown = JSON.stringify((await server.get(path)).body).match(/T[\d:.]+Z/g);
      expect([path, ...new Set(shown)]).toEqual([path, 'T00:00:00.000Z']);
    }
    expect((await ada.call('GET', '/api/me')).body.lastActive).toBe(times[2]);
  });

  test('the chart keeps to 200 points, while the export is whole and holds no hash', async () => {
    const [ada, bo] = [await server.signIn(), await server.signIn()];
    const seats = [seat(await identityOf(ada), 1), seat(await identityOf(bo), 2)];
    const ids = [];
    for (let index = 0; index < 201; index++) {
      // All but the first end together, so that batches must split a moment.
      const endedAt = new Date(Math.min(index, 1)).toISOString();
      ids.push((await results.store(finishedMatch(seats, { endedAt, private: true }))).id);
    }
    const { start, points } = (await ada.call('GET', `${pathOf(ada)}/ratings`)).body;
    expect(points).toHaveLength(200);
    expect(start).not.toBe(1000);

    await bo.host({ game: 'pong', name: '<b>den</b>', persistent: true });
    const cup = async (host, name) =>
      (await host.post('/api/tournaments', { name, game: 'mantimon' })).body.id;
    const [own, entered] = [await cup(bo, 'Own'), await cup(ada, 'Cup'), await cup(ada, 'Other')];
    const loadout = { starter: 'thicket' };
    await bo.post(`/api/tournaments/${entered}/join`, { loadout });
    const { token } = (await bo.call('PUT', '/api/me/password', { password: 'plum orchard' })).body;
    const { body } = await call(server.url, 'GET', '/api/me/export', { token });
    expect(playerExportShape.parse(body)).toEqual(body);
    expect(idsOf(body).sort()).toEqual(ids.sort());
    expect(body.matches.at(-1)).toMatchObject({ seat: 1, private: true, overallAfter: 984 });
    expect((await server.get(body.matches[0].replay)).status).toBe(200);
    expect(body).toMatchObject({
      player: { hasPassword: true, losses: 201 },
      leaderboards: [{ losses: 201 }, { losses: 201 }],
      rooms: [{ name: '<b>den</b>', settings: { persistent: true } }],
    });
    expect(body.tournaments.toSorted((a, b) => a.name.localeCompare(b.name))).toMatchObject([
      { id: entered, name: 'Cup', hosted: false, entered: true, loadout },
      { id: own, name: 'Own', hosted: true, entered: false, loadout: null },
    ]);
    expect(JSON.stringify(body)).not.toContain('$2b$');
  });

  test('deleting it during a match gives the opponent the win, and leaves no name behind', async () => {
    const { code, ada, bo, adaSocket, boSocket } = await playTwo(server, { persistent: true });
    const seats = [seat(await identityOf(ada), 1), seat(await identityOf(bo), 2)];
    const earlier = await results.store(
      finishedMatch(seats, { game: 'snake', endedAt: new Date(0).toISOString() }),
    );
    const ranked = async () => (await bo.call('GET', '/api/leaderboard')).body;
    const before = await ranked();

    expect(await ada.call('DELETE', '/api/me')).toEqual({ status: 200, body: { deleted: true } });
    await adaSocket.closed();
    const result = await resultAt(boSocket);
    expect(result.players[1]).toMatchObject({
      place: 1,
      eloAfter: 1016,
      achievements: ['first-win'],
    });

    const history = await listed(bo, bo);
    expect(idsOf(history)).toEqual([result.id, earlier.id]);
    for (const { id, players } of history.matches) {
      expect(players).toMatchObject([{ username: '?', deleted: true }, { deleted: false }]);
      const replay = await server.get(`/api/matches/${id}/replay`);
      expect(replay.body.result.players).toEqual(players);
      expect(JSON.stringify(replay.body)).not.toContain(ada.username);
    }
    const after = await ranked();
    expect([after.total, after.players.length]).toEqual([before.total - 1, before.total - 1]);
    expect(after.me.rank).toBe(1 + after.players.filter(({ elo }) => elo > 1001).length);
    expect((await ada.call('GET', '/api/me')).status).toBe(401);
    expect((await bo.post(`/api/rooms/${code}/join`)).status).toBe(404);
    expect((await server.get(pathOf(ada))).status).toBe(404);
    const namesake = await server.signIn(ada.username);
    expect((await server.get(pathOf(namesake))).body).toMatchObject({
      gamesPlayed: 0,
      achievements: [],
    });
    expect((await ada.call('GET', '/api/me')).status).toBe(401);
  });
});

describe('one address', () => {
  const server = useTestServer({ env: { PLAYERS_PER_ADDRESS: '1' } });

  test('takes four names a day for each player behind it, and a refused one does not count', async () => {
    await expect(server().signIn('x')).rejects.toThrow('name_length');
    for (let count = 0; count < 4; count++) await server().signIn();
    await expect(server().signIn()).rejects.toThrow(/429.*too_many_names.*limit is 4 a day/);
    server().clock.stall(6 * 3600_000 + 1);
    expect((await server().signIn('Ada')).username).toBe('Ada');
  });
});
