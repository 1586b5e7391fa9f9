import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { LIMITS } from '#shared/protocol/limits';
import { newClass, newTeacher } from '#server/testing/class-scenes';
import { describeWithCluster } from '#server/testing/describe-with-cluster';
import { COUNTDOWN_MS, pass, TICK_MS } from '#server/testing/scenes';
import { TestBot } from '#server/testing/test-bot';
import { startCluster } from '#server/testing/test-cluster';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { lineWriter } from './line-writer.ts';

const server = useTestServer();
const codeOf = async (answer) => (await answer).body.error?.code;
let count = 0;
const newBot = async (owner) =>
  (await TestBot.of(owner ?? (await server().signIn()), `SnakeBot ${++count}`)).listen();

/** Runs the clock, a tick at a time. */
const runUntil = (holds, what) =>
  until(() => {
    server().clock.advance(TICK_MS);
    return holds();
  }, what);

async function act(bot, body) {
  let answer;
  void bot.post('/api/bot/action', body).then((given) => (answer = given));
  await runUntil(() => answer, 'the answer');
  return answer;
}

async function againstPerson(request) {
  const ada = await server().signIn();
  const bot = await newBot(ada);
  const { code, socket } = await ada.host({ maxPlayers: 2, ...request });
  expect((await ada.post(`/api/me/bots/${bot.username}/enter`, { code })).status).toBe(200);
  socket.send('ready', true);
  await socket.phase('countdown');
  await pass(server(), COUNTDOWN_MS, socket);
  return { ada, bot, socket, state: await bot.first('state') };
}

test('a player has five bots, whose tokens can be renewed and which go with the account', async () => {
  const [ada, bo] = [await server().signIn(), await server().signIn()];
  const bots = [];
  while (bots.length < LIMITS.botsPerPlayer) bots.push(await newBot(ada));
  const [first, second, third] = bots;
  expect(await codeOf(ada.post('/api/me/bots', { username: 'Sixth' }))).toBe('too_many_bots');
  expect(await codeOf(bo.post('/api/me/bots', { username: 'Bot 1' }))).toBe('name_reserved');
  expect(await codeOf(bo.post(`/api/me/bots/${first.username}/token`))).toBe('player_not_found');
  expect((await ada.call('GET', '/api/me/export')).body.bots).toHaveLength(5);
  expect((await server().get(`/api/players/${first.username}`)).body.owner).toBe(ada.username);

  const { token } = (await ada.post(`/api/me/bots/${first.username}/token`)).body;
  await ada.call('DELETE', `/api/me/bots/${second.username}`);
  await until(() => !first.isOpen && !second.isOpen, 'their streams to end');
  for (const bot of [first, second]) expect((await bot.call('GET', '/api/me')).status).toBe(401);
  expect((await new TestPlayer(ada.url, '', token).call('GET', '/api/me')).status).toBe(200);

  await ada.call('DELETE', '/api/me', {});
  expect((await server().get(`/api/players/${third.username}`)).status).toBe(404);
});

test("a bot stays out of people's places, and out altogether with a banned owner", async () => {
  const ada = await server().signIn();
  const bot = await newBot(ada);
  for (const [path, body] of [
    ['/api/queue', { game: 'pong' }],
    ['/api/lobby'],
    ['/api/me/bots', { username: 'Child' }],
    ['/api/tournaments'],
  ])
    expect(await codeOf(bot.post(path, body))).toBe('not_for_bots');
  const { socket } = await bot.host({ game: 'pong' });
  socket.send('chat', { text: 'hello' });
  expect(await socket.next('refused')).toMatchObject({ code: 'not_for_bots' });
  expect(await codeOf(ada.call('GET', '/api/bot/stream'))).toBe('bots_only');
  await server().admin('/admin/ban', { username: ada.username });
  await until(() => !bot.isOpen, 'its stream to end');
  expect(await codeOf(bot.call('GET', '/api/me'))).toBe('banned');
});

test('a bot sees the board and moves, unrated against a person, and its owner sees how it went', async () => {
  const { ada, bot, socket, state } = await againstPerson({ game: 'snake' });
  expect(state).toMatchObject({
    game: 'snake',
    seat: 1,
    tick: 0,
    settings: {},
    view: { size: 30, walls: [], wraps: false },
  });
  expect(socket.state).toMatchObject({ rated: false, seats: [{}, { botAccount: true }] });
  await pass(server(), 2 * TICK_MS, socket);
  const { body } = await act(bot, { input: { turn: 'up' }, tick: 0 });
  expect(body.lateMs).toBe((body.tick - 1) * TICK_MS);
  expect(body.lateMs).toBeGreaterThan(0);
  expect(
    (await bot.post('/api/bot/action', { input: { turn: 'north' } })).body.error.message,
  ).toMatch(/turn.*"up"/);

  socket.send('resign');
  expect(await bot.first('result')).toMatchObject({
    rated: false,
    players: [{}, { botAccount: true, place: 1 }],
  });
  expect(bot.all('state').filter(({ settings }) => settings)).toHaveLength(1);
  expect(await codeOf(bot.post('/api/bot/action', { input: { turn: 'up' } }))).toBe(
    'bot_not_playing',
  );
  expect((await ada.call('GET', '/api/me/bots')).body.bots).toMatchObject([
    {
      online: true,
      moves: { count: 1, late: 1, worstMs: body.lateMs },
      refusals: [{ code: 'bot_not_playing' }, { code: 'bot_input' }],
    },
  ]);
  socket.send('rematch');
  await socket.phase('countdown');
  await socket.leave();
});

test("a bot gets its own secrets, the content and what is legal, and the rules' refusals", async () => {
  const { bot, socket, state } = await againstPerson({ game: 'mantimon' });
  expect(state.private.hand).toHaveLength(state.view.sides[1].handCount);
  expect(Object.keys(state)).toEqual([
    'type',
    'matchId',
    'game',
    'seat',
    'tick',
    'view',
    'private',
    'legal',
    'settings',
    'content',
  ]);
  expect(await codeOf(act(bot, { input: { type: 'attack', attack: 0 } }))).toMatch(
    /choose_first|opponent_choosing/,
  );
  await socket.leave();
});

test('a second stream takes over from the first', async () => {
  const { bot, socket } = await againstPerson({ game: 'pong' });
  const copy = await new TestBot(bot.url, bot.username, bot.token).listen();
  expect(await bot.first('notice')).toMatchObject({ code: 'bot_replaced' });
  expect(await copy.first('state')).toHaveProperty('settings');
  copy.hangUp();
  await until(() => !socket.state.seats[1].connected, 'its seat to be held');
  await socket.leave();
});

test("a class's bots play an arena, rated on a board of their own that nobody else sees", async () => {
  const { teacher, path, pupils } = await newClass(await newTeacher(server(), 'Coach'), [
    'Ann Lee',
    'Bo Ng',
  ]);
  const bots = [await newBot(pupils[0]), await newBot(pupils[1])];
  const gathered = await teacher.post(`${path}/gather`, {
    game: 'snake',
    format: 'arena',
    bots: true,
  });
  const arena = `/api/tournaments/${gathered.body.code}`;
  expect(await codeOf(pupils[0].post(`${arena}/join`))).toBe('bots_only');
  await runUntil(() => bots.every((bot) => bot.all('result').length >= 2), 'two matches');
  const { standings } = (await teacher.post(`${arena}/finish`)).body;
  expect(standings.map(({ owner }) => owner).sort()).toEqual(
    pupils.map(({ username }) => username).sort(),
  );

  const { code } = (await bots[0].post('/api/rooms', { game: 'snake', maxPlayers: 2 })).body;
  const outsider = await newBot();
  expect(await codeOf(outsider.post(`/api/rooms/${code}/join`))).toBe('room_not_found');
  await bots[1].post(`/api/rooms/${code}/join`);
  await runUntil(() => bots[0].all('result').some(({ rated }) => rated), 'a rated match');
  const total = async (caller, query) =>
    (await caller.call('GET', `/api/leaderboard?game=snake${query}`)).body.total;
  expect([
    await total(pupils[0], '&bots=true'),
    await total(pupils[0], ''),
    await total(outsider, '&bots=true'),
  ]).toEqual([2, 0, 0]);
  expect((await outsider.call('GET', `/api/players/${bots[0].username}`)).status).toBe(404);
});

test('every field of every game is described', async () => {
  const undescribed = ({ properties = {}, items }) =>
    Object.entries({ ...properties, ...items?.properties }).flatMap(([name, field]) =>
      field.description ? undescribed(field) : name,
    );
  for (const { id } of (await server().get('/api/games')).body.games) {
    const { body } = await server().get(`/api/games/${id}/schema`);
    expect(Object.keys(body.view.properties).length).toBeGreaterThan(1);
    expect([body.view, body.private ?? {}].flatMap(undescribed)).toEqual([]);
    expect(JSON.stringify(body.input)).toContain('"description"');
  }
});

test('a reader that has fallen behind gets the newest state, and every result', async () => {
  const output = new PassThrough({ highWaterMark: 1 });
  const write = lineWriter(output);
  for (const text of ['first', 'a', 'b', 'result', 'c', '', 'd'])
    write({ text, replaceable: text.length === 1 });
  let read = '';
  output.on('data', (chunk) => (read += chunk));
  await setImmediate();
  expect(read).toBe('first\nresult\nd\n');
});

describeWithCluster('behind nginx', () => {
  test('a bot plays in a room of another process, and goes on when that one stops', async () => {
    const cluster = await startCluster();
    try {
      const [one, other] = cluster.servers;
      const bot = await TestBot.of(await TestPlayer.signIn(cluster.url, 'Ada'), 'Robo');
      const through = (url) => new TestBot(url, bot.username, bot.token);
      await through(other.url).post('/api/rooms', {
        game: 'pong',
        maxPlayers: 2,
        bots: 1,
        settings: { pointsToWin: 99 },
      });
      const { matchId } = await (await bot.listen()).first('state');
      const direct = await through(one.url).listen();
      await direct.first('state');
      expect((await bot.post('/api/bot/action', { input: { move: 1 } })).status).toBe(200);
      await other.stop();
      await until(
        () => direct.all('state').filter(({ settings }) => settings).length === 2,
        'play to go on',
      );
      expect(direct.all('state').at(-1).matchId).toBe(matchId);
      expect((await direct.post('/api/bot/action', { input: { move: 0 } })).status).toBe(200);
    } finally {
      await cluster.dispose();
    }
  }, 120_000);
});
