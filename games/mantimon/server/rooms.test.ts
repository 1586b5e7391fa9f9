import { expect, test } from '@jest/globals';
import { beginPlay, COUNTDOWN_MS, pass, playTwo, resultAt, seatTwo } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { parseReplay } from '#shared/replay/parse-replay';
import { finish, verifyReplay } from '#shared/replay/verify-replay';
import { STAGES } from '../rules/content/campaign.ts';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../rules/content/starter-decks.ts';
import { rules } from '../rules/index.ts';
import { playStep, STEP_MS } from './testing/socket-play.ts';

const server = useTestServer();
const game = 'mantimon';
const deckOf = (recipe, settings = {}) =>
  deckFrom(recipe, rules.settings.parse(settings), SHIPPED_CARDS);
const [THICKET, WILDFIRE] = [deckOf(STARTER_DECKS.thicket), deckOf(STARTER_DECKS.wildfire)];
const TOO_SMALL = { cards: { budmant: 1 }, energy: { leaf: 20 } };

async function verifiedReplay(socket) {
  const { body } = await server().get(`/api/matches/${(await resultAt(socket)).id}/replay`);
  const replay = finish(parseReplay(body, { rules, metadata: { maxPlayers: 2 } }));
  finish(verifyReplay(replay, rules));
  return replay;
}

test('a quick match is played with the decks brought, is rated, and leaves a replay that holds', async () => {
  const [ada, bo] = [await server().signIn(), await server().signIn()];
  const adaQueue = await ada.enter('/api/queue', { game, loadout: THICKET });
  const boQueue = await bo.enter('/api/queue', { game, loadout: { starter: 'wildfire' } });
  const sockets = [await ada.takeSeat(adaQueue), await bo.takeSeat(boQueue)];
  await pass(server(), COUNTDOWN_MS, ...sockets);
  const random = new SeededRandom(seedFrom('quick'));
  while (sockets[0].state.phase === 'playing') await playStep(server(), sockets, random);

  const { config, result } = await verifiedReplay(sockets[0]);
  expect(config.loadouts).toEqual([THICKET, WILDFIRE]);
  expect(result.rated).toBe(true);
  const [one, other] = result.players;
  expect(Math.sign(one.eloAfter - other.eloAfter)).toBe(Math.sign(other.place - one.place));
  expect((await server().get(`/api/leaderboard?game=${game}`)).body.total).toBe(2);
});

test('every call that takes a seat refuses an illegal deck with the reason', async () => {
  const [ada, bo] = [await server().signIn(), await server().signIn()];
  const { code, socket } = await ada.host({ game });
  for (const path of ['/api/rooms', '/api/queue', `/api/rooms/${code}/join`]) {
    const { status, body } = await bo.post(path, {
      ...(!path.endsWith('/join') && { game }),
      loadout: TOO_SMALL,
    });
    expect([path, status, body.error.code]).toEqual([path, 400, 'deck_size']);
  }
  socket.send('loadout', { loadout: 'all the best cards' });
  expect(await socket.next('refused')).toMatchObject({ code: 'deck_malformed' });
  expect(socket.state.seats).toHaveLength(1);
});

test.each([
  [{ settings: { preset: 'quick', bench: { size: 9 } } }, 'bench.size'],
  [{ settings: { preset: 'quick', deck: { openingHand: 12 } } }, 'hand limit'],
  [{ settings: { prizes: { toWin: 2.5 } } }, 'prizes.toWin'],
  [{ settings: { bench: { places: 2 } } }, 'places'],
  [{ timeLimit: 4 }, 'timeLimit'],
])('%j is refused for a room and a tournament, with the reason', async (changes, reason) => {
  const ada = await server().signIn();
  const message = expect.stringContaining(reason);
  for (const path of ['/api/rooms', '/api/tournaments']) {
    const { status, body } = await ada.post(path, { game, name: 'Cup', ...changes });
    expect([path, status, body.error.message]).toEqual([path, 400, message]);
  }
  const { socket } = await ada.host({ game });
  const { settings, timeLimit } = socket.state;
  socket.send('configure', changes);
  expect(await socket.next('refused')).toMatchObject({ message });
  expect(socket.state).toMatchObject({ settings, timeLimit });
});

test('a deck that new settings make illegal has to be chosen again', async () => {
  const { adaSocket, boSocket } = await seatTwo(server(), { game, loadout: THICKET });
  adaSocket.send('configure', { settings: { preset: 'quick' } });
  adaSocket.send('ready', true);
  expect(await adaSocket.next('refused')).toMatchObject({ code: 'deck_size' });
  const loadout = deckOf(STARTER_DECKS.wildfire, { preset: 'quick' });
  adaSocket.send('loadout', { loadout });
  await beginPlay(server(), adaSocket, boSocket);
  adaSocket.send('loadout', { loadout: { starter: 'thicket' } });
  expect(await adaSocket.next('refused')).toMatchObject({ code: 'match_running' });
  boSocket.send('resign');
  expect((await verifiedReplay(adaSocket)).config.loadouts[0]).toEqual(loadout);
});

test('a player who comes back to their seat with another deck plays with that one', async () => {
  const { ada, code, boSocket } = await seatTwo(server(), { game, loadout: THICKET });
  const adaSocket = await ada.join(code, { loadout: WILDFIRE });
  await beginPlay(server(), adaSocket, boSocket);
  boSocket.send('resign');
  expect((await verifiedReplay(adaSocket)).config.loadouts[0]).toEqual(WILDFIRE);
});

test('after a no-show a player goes back to the queue with their deck', async () => {
  const [ada, absent, cy] = [
    await server().signIn(),
    await server().signIn(),
    await server().signIn(),
  ];
  const loadout = deckOf(STAGES[0].recipe);
  const queue = await ada.enter('/api/queue', { game, loadout });
  await absent.enter('/api/queue', { game });
  const room = await ada.takeSeat(queue);
  const later = await cy.enter('/api/queue', { game });
  await pass(server(), 10_000, room);
  const again = await ada.takeSeat(await ada.consume((await room.next('requeue')).reservation));
  await pass(server(), COUNTDOWN_MS, again, await cy.takeSeat(later));
  again.send('resign');
  expect((await verifiedReplay(again)).config.loadouts[0]).toEqual(loadout);
});

test('timers take defaults and pass, run on through a reconnect, and three in a row forfeit', async () => {
  const settings = { deck: { alwaysBasic: true }, timers: { turn: 20, choice: 10 } };
  const { ada, adaSocket, boSocket } = await playTwo(server(), { game, settings });
  expect(boSocket.state.deadlines).toEqual([10_000, 10_000]);
  await pass(server(), 5000, boSocket);
  await adaSocket.drop();
  expect((await ada.enter('/api/me/rejoin')).state.deadlines).toEqual([10_000, 10_000]);
  await pass(server(), 5000, boSocket);
  expect(boSocket.state.game.turn).toBe(0);
  await pass(server(), STEP_MS, boSocket);
  const { turn, current } = boSocket.state.game;
  expect([turn, boSocket.state.deadlines[current]]).toEqual([1, 30_000]);
  expect(boSocket.state.deadlines[1 - current]).toBe(0);

  await pass(server(), 60_000, boSocket);
  expect(boSocket.state.game).toMatchObject({ ending: 'timeouts', winner: 1 - current });
  const { commands } = await verifiedReplay(boSocket);
  expect(commands.map(({ type, tick }) => [type, tick / 1000])).toEqual(
    [10, 10, 30, 50, 70].map((seconds) => ['timeout', seconds]),
  );
});

test("a campaign room gives the bot its stage's deck, and a loss is no progress", async () => {
  const ada = await server().signIn();
  const [, { id, level, recipe }] = STAGES;
  const { socket } = await ada.host({ game, bots: 1, botLevel: level, settings: { campaign: id } });
  await beginPlay(server(), socket);
  socket.send('resign');
  expect((await verifiedReplay(socket)).config.loadouts[1]).toEqual(deckOf(recipe));
  expect((await ada.post(`/api/games/${game}/rpc/campaign`)).body).toEqual({ beaten: [] });
});
