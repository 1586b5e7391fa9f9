import { afterEach, expect, test } from '@jest/globals';
import { discoverGames } from '#server/records/games/catalog';
import { pass, playTwo, resultAt, seatTwo, TICK_MS } from '#server/testing/scenes';
import { startTestServer } from '#server/testing/test-server';

let server;
afterEach(() => server.stop());

/** A server on which one function of Snake's rules throws once `fault.armed` is set. */
async function serveFaulty(method) {
  const fault = { armed: false };
  const games = (await discoverGames()).map((game) => {
    if (game.manifest.id !== 'snake') return game;
    const { rules } = game.handler;
    const faulty = (...parameters) => {
      if (fault.armed) throw new Error('a bug in the rules');
      return rules[method](...parameters);
    };
    return { ...game, handler: { ...game.handler, rules: { ...rules, [method]: faulty } } };
  });
  server = await startTestServer({ games });
  return fault;
}

test.each(['apply', 'view', 'outcome', 'refusal'])(
  'a game that throws in %s ends only its own match, unrated and logged',
  async (method) => {
    const fault = await serveFaulty(method);
    const nextDoor = await playTwo(server);
    const { ada, adaSocket } = await playTwo(server, { game: 'snake' });
    fault.armed = true;
    adaSocket.send('action', { input: { turn: 'up' } });
    await pass(server, 2 * TICK_MS, adaSocket, nextDoor.adaSocket);

    expect(await adaSocket.next('aborted')).toMatchObject({ code: 'match_failed' });
    expect(adaSocket.state.phase).toBe('finished');
    expect(server.errors).toEqual([expect.stringContaining('a bug in the rules')]);
    expect((await ada.call('GET', '/api/me')).body).toMatchObject({ elo: 1000, gamesPlayed: 0 });

    expect(nextDoor.adaSocket.state.phase).toBe('playing');
    nextDoor.boSocket.send('resign');
    expect((await resultAt(nextDoor.adaSocket)).rated).toBe(true);
  },
);

test('a game that throws while setting up calls its match off', async () => {
  (await serveFaulty('setup')).armed = true;
  const { adaSocket } = await seatTwo(server, { game: 'snake' });
  adaSocket.send('start');
  expect(await adaSocket.next('aborted')).toMatchObject({ code: 'match_failed' });
});
