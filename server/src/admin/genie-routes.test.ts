import { expect, test } from '@jest/globals';
import { playRecord } from '#shared/kit/playback';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { discoverGames } from '#server/records/games/catalog';
import { pass, playTwo, resultAt, seatTwo, TICK_MS } from '../testing/scenes.ts';
import { useTestServer } from '../testing/use-test-server.ts';

const INGEST = '/admin/rpc/genie_ingest_state';
const INJECT = '/admin/rpc/genie_inject_event';
const games = await discoverGames();
const server = useTestServer({ games });

const ingest = ({ state }, more) => server().admin(INGEST, { matchId: state.matchId, ...more });
const inject = ({ state }, event) => server().admin(INJECT, { matchId: state.matchId, event });
const audited = async () => (await server().admin('/admin/audit')).body.entries;
const refused = (status, code, words = '') => ({
  status,
  body: { error: expect.objectContaining({ code, message: expect.stringContaining(words) }) },
});

test('an injected event reaches players, spectators, observers, the replay and the log', async () => {
  const { code, adaSocket, boSocket } = await playTwo(server(), { game: 'snake', rated: false });
  const watcher = await (await server().signIn()).join(code, { as: 'spectator' });
  const sockets = [adaSocket, boSocket, watcher];
  await pass(server(), 2 * TICK_MS, ...sockets);
  const food = adaSocket.state.game.food.length + 5;
  const event = { type: 'foodShower', count: 5 };
  const notice = { type: 'injected', name: 'foodShower', tick: 2 };

  expect(await inject(adaSocket, event)).toEqual({ status: 200, body: {} });
  await pass(server(), 0, ...sockets);
  for (const socket of sockets) {
    expect(socket.all('event')).toContainEqual(notice);
    expect(socket.state.game.food).toHaveLength(food);
  }
  const { body } = await ingest(adaSocket);
  expect(body).toMatchObject({ game: 'snake', tick: 2, rated: false, state: adaSocket.state.game });
  expect(body.events).toContainEqual(notice);
  expect(body.summary.food).toHaveLength(food);

  const { matchId } = adaSocket.state;
  await boSocket.leave();
  await resultAt(adaSocket);
  const replay = (await server().get(`/api/matches/${matchId}/replay`)).body;
  const { rules } = games.find(({ manifest }) => manifest.id === 'snake').handler;
  expect(replay.commands).toContainEqual({ tick: 2, type: 'inject', event });
  finish(verifyReplay(replay, rules));
  expect(playRecord(rules, replay).view().food).toHaveLength(food);
  expect(await audited()).toEqual([
    { at: expect.any(String), action: INJECT, details: { matchId, event }, refusal: null },
  ]);
  expect((await inject(adaSocket, event)).body.error.code).toBe('match_over');
});

test('a rated match can be watched, but gives no secrets and takes no event', async () => {
  const { adaSocket } = await playTwo(server(), { game: 'mantimon' });
  const { body } = await ingest(adaSocket);
  expect(body.rated).toBe(true);
  expect(body).not.toHaveProperty('secrets');
  expect(await ingest(adaSocket, { secrets: true })).toEqual(refused(409, 'match_counts'));
  expect(await inject(adaSocket, { type: 'extraDraw' })).toEqual(refused(409, 'match_counts'));
  expect((await audited()).map(({ refusal }) => refusal)).toEqual(['match_counts', 'match_counts']);
});

test('an unrated match gives its secrets only on request, which is logged', async () => {
  const { adaSocket, boSocket } = await playTwo(server(), { game: 'mantimon', rated: false });
  const { body } = await ingest(adaSocket);
  expect(body).not.toHaveProperty('secrets');
  expect(body.events.filter(({ audience }) => audience)).toEqual([]);
  expect(await audited()).toEqual([]);
  expect((await ingest(adaSocket, { secrets: true })).body.secrets).toEqual([
    adaSocket.state.secrets[0],
    boSocket.state.secrets[1],
  ]);
  expect(await audited()).toMatchObject([{ action: INGEST, refusal: null }]);
});

test('a bad event is refused with its cause, and changes nothing', async () => {
  const { adaSocket } = await playTwo(server(), { rated: false });
  const before = (await ingest(adaSocket)).body;
  for (const [event, words] of [
    [{ type: 'foodShower' }, 'fasterBall, swerve'],
    [{ type: 'constructor' }, 'fasterBall, swerve'],
    [{ type: 'fasterBall', percent: 1e9 }, 'percent'],
    [{ type: 'fasterBall', percnet: 200 }, 'percnet'],
  ]) {
    expect(await inject(adaSocket, event)).toEqual(refused(400, 'invalid_injection', words));
  }
  expect((await inject(adaSocket, 'swerve')).status).toBe(400);
  expect((await ingest(adaSocket)).body).toEqual(before);
});

test('no event goes to a match that is unknown or has not begun', async () => {
  const { adaSocket, boSocket } = await seatTwo(server(), { rated: false });
  expect(await ingest(adaSocket)).toEqual(refused(404, 'match_not_live'));
  expect(await inject({ state: { matchId: 'none' } }, { type: 'swerve' })).toEqual(
    refused(404, 'match_not_live'),
  );
  for (const socket of [adaSocket, boSocket]) socket.send('ready', true);
  await adaSocket.phase('countdown');
  expect((await inject(adaSocket, { type: 'swerve' })).body.error.code).toBe('not_playing');
});

test.each(games)('$manifest.id lists its events with their schemas', async (game) => {
  const { manifest, handler } = game;
  const { adaSocket } = await playTwo(server(), { game: manifest.id });
  const { injectable, summary } = (await ingest(adaSocket)).body;
  expect(summary).not.toEqual({});
  expect(injectable.map(({ type }) => type)).toEqual(Object.keys(handler.genie.offers));
  for (const { type, schema } of injectable) {
    expect(schema).toMatchObject({ properties: { type: { const: type } }, required: ['type'] });
  }
});
