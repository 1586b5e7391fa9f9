import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { Refused } from '#shared/protocol/errors';
import { Topic } from '#server/platform/sockets/topic';
import { RoomRunner } from '#server/play/directory/room-runner';
import { HOLD_MS } from '#server/play/rooms/timeouts';
import { pass, resultAt } from '#server/testing/scenes';
import { TestPlayer } from '#server/testing/test-player';
import { startTestServer } from '#server/testing/test-server';
import { until } from '#server/testing/until';

let dataDir, server, file, path, host;
const start = async () => (server = await startTestServer({ env: { DATA_DIR: dataDir } }));
const again = ({ username, token }) => new TestPlayer(server.url, username, token);
const view = async () => (await server.get(path)).body;
const statuses = ({ matches }) => matches.map(({ status }) => status);

/** Lets seconds pass until the tournament has moved on. */
const reach = (holds) =>
  until(async () => {
    if (holds(await view())) return true;
    await pass(server, 1000);
    return false;
  }, 'the tournament to move on');

async function restart(meanwhile = '') {
  await server.stop();
  expect(server.errors).toEqual([]);
  file.exec(meanwhile);
  await start();
}

/** @returns the pairs of the first round */
async function begin(count, changes, beforeStart) {
  host = await server.signIn('Hosea');
  const request = { name: 'Cup', game: 'pong', settings: { pointsToWin: 99 }, ...changes };
  path = `/api/tournaments/${(await host.post('/api/tournaments', request)).body.code}`;
  const players = new Map();
  for (let number = 0; number < count; number++) {
    const player = await server.signIn();
    players.set(player.username, player);
    await player.post(`${path}/join`);
  }
  beforeStart?.([...players.values()]);
  const { matches } = (await host.post(`${path}/start`)).body;
  return matches.slice(0, count / 2).map(({ sides }) => sides.map((s) => players.get(s.username)));
}

async function seat(pair) {
  const sockets = [];
  for (const player of pair) sockets.unshift(await again(player).enter('/api/me/rejoin'));
  await server.journaled();
  return sockets[0];
}

/** The second of the pair resigns. */
async function play(pair) {
  const socket = await seat(pair);
  socket.send('resign');
  return (await resultAt(socket)).id;
}

/** Writes to the table fail as they do when the connection is lost. */
function cutOff(table) {
  file.exec(`CREATE TRIGGER outage BEFORE INSERT ON ${table}
    BEGIN SELECT RAISE(ABORT, 'Connection terminated'); END`);
  return () => file.exec('DROP TRIGGER outage');
}

const ANOTHER_PROCESS = "INSERT INTO processes VALUES ('another', 'elsewhere', 1, 1, 'serving');";

beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-tournament-'));
  await start();
  file = new Sqlite(join(dataDir, 'arcadehub.sqlite'));
});
afterEach(async () => {
  jest.restoreAllMocks();
  file.close();
  await server.stop();
  await rm(dataDir, { recursive: true });
  expect(server.errors).toEqual([]);
});

test('a result whose message is lost, or comes twice, counts once', async () => {
  const [first, second] = await begin(4);
  const { room } = (await view()).matches[1];
  const publish = jest.spyOn(Topic.prototype, 'publish').mockImplementation(() => undefined);
  const id = await play(first);
  expect(statuses(await view())).toEqual(['live', 'live', 'pending']);
  await reach(({ matches }) => matches[0].status === 'finished');

  const ends = publish.mock.calls.findIndex(([message]) => message.matchId === id);
  const [topic, [message]] = [publish.mock.contexts[ends], publish.mock.calls[ends]];
  publish.mockRestore();
  topic.publish(message);
  expect((await view()).matches).toMatchObject([
    { winner: first[0].username, games: [id] },
    { room },
    { status: 'pending' },
  ]);
  await second[1].enter('/api/me/rejoin');
  server.clock.advance(60_000);
  expect((await view()).matches[1]).toMatchObject({
    verdict: 'noShow',
    winner: second[1].username,
  });
});

test.each([
  ['a timed ban costs the match that falls within it', 90, 'live'],
  ['a ban with no end withdraws the player', undefined, 'finished'],
])('%s', async (_, seconds, secondMatch) => {
  const pairs = await begin(4, { format: 'round_robin' });
  const [banned, opponent] = pairs[0];
  const theirs = ({ matches }) =>
    matches.filter(({ sides }) => sides.some(({ username }) => username === banned.username));
  await server.admin('/admin/ban', { username: banned.username, seconds });
  await play(pairs[1]);
  if (seconds) await opponent.enter('/api/me/rejoin');
  await reach((now) => theirs(now)[0].status === 'finished');
  if (seconds) {
    await pass(server, 31_000);
    await banned.post('/api/me/rejoin');
  }
  await reach((now) => theirs(now)[1].status !== 'pending');
  expect(theirs(await view()).slice(0, 2)).toMatchObject([
    { winner: opponent.username },
    { status: secondMatch },
  ]);
});

test('while the server is full nobody forfeits, and the room opens at the next sweep', async () => {
  const open = jest
    .spyOn(RoomRunner.prototype, 'open')
    .mockRejectedValue(new Refused('room_unavailable'));
  const [pair] = await begin(2);
  for (let minutes = 0; minutes < 3; minutes++) {
    await pass(server, 60_000);
    expect((await view()).matches).toMatchObject([{ status: 'live', room: null }]);
  }
  open.mockRestore();
  await reach(({ matches }) => matches[0].room !== null);
  await pass(server, 50_000);
  const id = await play(pair);
  expect((await view()).matches).toMatchObject([{ verdict: 'played', games: [id] }]);
});

test('a deck that is no longer legal is refused with the reason, and never swapped', async () => {
  const pairs = await begin(4, { game: 'mantimon', settings: {} }, (players) => {
    for (const stale of players.slice(0, 2)) {
      file
        .prepare(
          `UPDATE tournament_entrants SET loadout = '{"starter":"retired"}' WHERE player_id = (SELECT id FROM players WHERE username = ?)`,
        )
        .run(stale.username);
    }
  });
  const [[mends, opponent], [stays, other]] = pairs;
  const { status, body } = await mends.post(`${path}/join`);
  expect([status, body.error.code]).toEqual([400, 'deck_malformed']);
  expect((await opponent.post(`${path}/join`, { loadout: 'none' })).status).toBe(400);

  const waiting = await stays.enter('/api/me/rejoin');
  await other.enter('/api/me/rejoin');
  expect(await waiting.next('refused')).toMatchObject({ code: 'loadout_unfit' });
  expect(waiting.state.phase).toBe('waiting');

  await mends.post(`${path}/join`, { loadout: { starter: 'thicket' } });
  const id = await play([mends, opponent]);
  server.clock.advance(60_000);
  expect((await view()).matches.slice(0, 2)).toMatchObject([
    { games: [id] },
    { verdict: 'noShow', winner: other.username },
  ]);
});

test('after a restart a match goes on, and an abandoned or unbegun one is played again', async () => {
  const [continued, abandoned, unbegun] = await begin(8);
  const ids = [(await seat(continued)).state.matchId, (await seat(abandoned)).state.matchId];
  const rooms = (await view()).matches.map(({ room }) => room);
  await pass(server, 59_000);
  await restart();

  const { matches } = await view();
  expect(matches.slice(0, 2).map(({ room }) => room)).toEqual(rooms.slice(0, 2));
  const lobby = await again(unbegun[0]).enter('/api/lobby');
  expect(await lobby.next('summons')).toMatchObject({ room: matches[2].room });
  expect(await play(continued)).toBe(ids[0]);
  await pass(server, HOLD_MS - 1000);
  const late = await play(unbegun);

  await reach((now) => ![null, rooms[1]].includes(now.matches[1].room));
  expect((await server.get(`/api/matches/${ids[1]}`)).body.abandoned).toBe(true);
  const replayed = await play(abandoned);
  expect((await view()).matches.slice(0, 3).map(({ games }) => games)).toEqual([
    [ids[0]],
    [replayed],
    [late],
  ]);
});

test('a result that waits on disk counts once it is stored', async () => {
  const [pair] = await begin(2);
  const mend = cutOff('matches');
  const id = await play(pair);
  await pass(server, 10_000);
  expect(statuses(await view())).toEqual(['live']);
  mend();
  await reach(({ status }) => status === 'finished');
  expect((await view()).matches).toMatchObject([{ games: [id] }]);
});

test('a save that fails keeps no refused change, loses no result and forfeits nobody', async () => {
  const [first, second] = await begin(4);
  await pass(server, 59_000);
  const before = await view();
  const mend = cutOff('tournament_series');
  expect((await host.post(`${path}/remove`, { username: second[0].username })).status).toBe(503);
  const id = await play(first);
  await pass(server, 5000);
  expect(await view()).toEqual(before);

  mend();
  await reach(({ matches }) => matches[0].status === 'finished');
  expect((await view()).matches.slice(0, 2)).toMatchObject([{ games: [id] }, before.matches[1]]);
});

test('time in which the server stood still is not counted against an entrant', async () => {
  await begin(2);
  server.clock.stall(120_000);
  await pass(server, 50_000);
  expect(statuses(await view())).toEqual(['live']);
  await pass(server, 10_000);
  expect((await view()).matches).toMatchObject([{ verdict: 'noShow' }]);
});

test('a match that is called off while its room is moving is not rebuilt', async () => {
  const [pair] = await begin(2);
  await seat(pair);
  await restart(`${ANOTHER_PROCESS} UPDATE live_matches SET owner = 'another'`);
  expect(statuses(await view())).toEqual(['live']);
  expect((await again(host).post(`${path}/cancel`)).body.status).toBe('cancelled');
  expect(file.prepare('SELECT * FROM live_matches').all()).toEqual([]);
  expect((await again(pair[0]).post('/api/me/rejoin')).body.error.code).toBe('no_seat');
});

test("bots' matches that a restart cut short are played again", async () => {
  host = await server.signIn('Hosea');
  const request = { name: 'Cup', game: 'pong', settings: { pointsToWin: 1 } };
  path = `/api/tournaments/${(await host.post('/api/tournaments', request)).body.code}`;
  await host.post(`${path}/bots`, { count: 4, level: 'easy' });
  await host.post(`${path}/start`);
  await restart();
  await reach(({ status }) => status === 'finished');
  expect((await view()).standings[0]).toMatchObject({ wins: 2, losses: 0 });
});

test('the sweep notices a rename and a deletion that no message told it of', async () => {
  const [[stays, goes]] = await begin(2);
  file.prepare("UPDATE players SET username = 'Anna' WHERE username = ?").run(stays.username);
  file.prepare('DELETE FROM players WHERE username = ?').run(goes.username);
  await reach(({ status }) => status === 'finished');
  expect((await view()).standings.map(({ username }) => username)).toEqual(['Anna', '?']);
});
