import { Room } from '@colyseus/sdk';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { beginPlay, pass, playTwo, resultAt } from '#server/testing/scenes';
import { useTestServer } from '#server/testing/use-test-server';
import { Playback } from '#shared/kit/playback';
import { hashSeed, SeededRandom, seedFrom } from '#shared/kit/random';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { rules } from '../rules/index.ts';
import { playStep, STEP_MS } from './testing/socket-play.ts';

const server = useTestServer();
const SETTINGS = { prizes: { kind: 'cards', toWin: 4 }, winConditions: { turnLimit: 16 } };
const RECONNECT_AT_STEPS = [1, 12];
const CARDS = Object.values(SHIPPED_CARDS).filter(({ type }) => type !== 'energy');

/** No card is there twice, in one deck or in both, so a card's id on the wire is that very card. */
const DECKS = [0, 1].map((half) => {
  const own = CARDS.filter((_, index) => index % 2 === half);
  const trainers = own.filter(({ type }) => type === 'trainer');
  const cards = [...new Set([...trainers, ...own])].slice(0, 40);
  return { cards: Object.fromEntries(cards.map(({ id }) => [id, 1])), energy: { leaf: 20 } };
});

/** Every frame that a socket receives, from its first, with the server's time. */
let frames;
beforeEach(() => {
  frames = [];
  const receive = Room.prototype.onMessageCallback;
  jest.spyOn(Room.prototype, 'onMessageCallback').mockImplementation(function (event) {
    const bytes = Buffer.from(new Uint8Array(event.data));
    frames.push({ room: this, at: server().clock.now(), bytes });
    receive.call(this, event);
  });
});
afterEach(() => jest.restoreAllMocks());

/** A short string, as both the schema and the messages encode it. */
const encoded = (text) => Buffer.from([0xa0 + text.length, ...Buffer.from(text)]);
const isContent = ({ bytes }) => bytes.indexOf(encoded('content')) === 1;

/** The cards that a seat, or with none a spectator, may know of in this state. */
function knowable({ players, stadium, choices }, seat) {
  const shown = players.flatMap(({ active, bench, discard, redrawn }) => [
    ...[active ?? [], bench].flat().flatMap(({ card, under, tools }) => [card, ...under, ...tools]),
    ...discard,
    ...redrawn.flat(),
  ]);
  const own = players[seat];
  const searching = choices.some((choice) => choice.seat === seat && choice.kind === 'search');
  return [...shown, stadium?.card, ...(own ? [...own.hand, ...own.faceDown] : [])].concat(
    searching ? own.deck : [],
  );
}

/** For the two seats and a spectator: the tick from which each card may be known; and the private views. */
function truthOf(replay) {
  const playback = new Playback(rules, replay);
  const { match } = playback;
  const since = [new Map(), new Map(), new Map()];
  const privates = [];
  for (;;) {
    for (const [seat, known] of since.entries()) {
      for (const id of knowable(match.state, seat)) if (!known.has(id)) known.set(id, match.tick);
    }
    privates.push([0, 1].map((seat) => ({ [seat]: match.views(seat).private })));
    if (playback.done) return { since, privates };
    playback.step();
  }
}

/** Plays a match in which everyone loses their connection, and checks every frame against its record. */
async function playWatched(code, people, sockets) {
  frames = [];
  await beginPlay(server(), sockets[0], sockets[1]);
  await sockets[2].roundTrip();
  const began = server().clock.now();
  const { matchId, seedHash } = sockets[0].state;
  expect((await server().get(`/api/matches/${matchId}/replay`)).status).toBe(404);
  const used = sockets.map((socket) => [socket]);
  const random = new SeededRandom(seedFrom(matchId));
  const privates = [];
  for (let step = 0; sockets[0].state.phase === 'playing'; step++) {
    for (const [who, person] of RECONNECT_AT_STEPS.includes(step) ? people.entries() : []) {
      await sockets[who].drop();
      sockets[who] = await (who < 2
        ? person.enter('/api/me/rejoin')
        : person.join(code, { as: 'spectator' }));
      used[who].push(sockets[who]);
      sockets[who].send('resync');
      await sockets[who].roundTrip();
    }
    privates.push([sockets[0].state.secrets, sockets[1].state.secrets]);
    expect(sockets[2].state.secrets ?? {}).toEqual({});
    await playStep(server(), sockets.slice(0, 2), random, [sockets[2]]);
  }
  const ended = server().clock.now();
  await resultAt(sockets[0]);
  const { body: replay } = await server().get(`/api/matches/${matchId}/replay`);
  const truth = truthOf(replay);

  expect(hashSeed(replay.seed)).toBe(seedHash);
  expect(privates).toEqual(truth.privates.slice(0, privates.length));
  for (const { choice } of privates.flat().flatMap(Object.values)) {
    if (choice?.kind === 'search') expect(choice.options).toEqual(choice.options.toSorted());
  }
  for (const [who, known] of truth.since.entries()) {
    const own = frames.filter(({ room }) => used[who].some((socket) => socket.room === room));
    const named = own
      .filter((frame) => !isContent(frame))
      .flatMap(({ at, bytes }) =>
        CARDS.filter(({ id }) => bytes.includes(encoded(id))).map(({ id }) => ({
          id,
          tick: Math.max(0, at - began),
        })),
      );
    expect(named.length).toBeGreaterThan(0);
    expect(named.filter(({ id, tick }) => !(known.get(id) <= tick))).toEqual([]);
    expect(own.filter(({ at, bytes }) => at < ended && bytes.includes(replay.seed))).toEqual([]);
    for (const socket of used[who]) {
      expect(socket.all('content').at(-1)).toEqual({ matchId, content: SHIPPED_CARDS });
      expect(socket.all('refused')).toEqual([]);
    }
  }
  return replay;
}

test('no socket gets a card or the seed before it may know it, through reconnects and a rematch in other seats', async () => {
  const [ada, bo, cy] = [await server().signIn(), await server().signIn(), await server().signIn()];
  const { code, socket } = await ada.host({
    game: 'mantimon',
    settings: SETTINGS,
    loadout: DECKS[0],
  });
  const first = [
    socket,
    await bo.join(code, { loadout: DECKS[1] }),
    await cy.join(code, { as: 'spectator' }),
  ];
  const before = frames.filter(({ bytes }) => CARDS.some(({ id }) => bytes.includes(encoded(id))));
  expect(before).toEqual([]);
  const one = await playWatched(code, [ada, bo, cy], first);
  expect(one.config.loadouts).toEqual(DECKS);

  await first[0].leave();
  await first[2].leave();
  const second = [
    first[1],
    await cy.join(code, { loadout: DECKS[0] }),
    await ada.join(code, { as: 'spectator' }),
  ];
  expect([second[1].state.secrets ?? {}, second[2].state.secrets ?? {}]).toEqual([{}, {}]);
  const two = await playWatched(code, [bo, cy, ada], second);
  expect(two.config.loadouts).toEqual(DECKS.toReversed());
  expect(two.seed).not.toBe(one.seed);
}, 90_000);

test('every action is validated on the server, and a refusal goes to its sender alone', async () => {
  const { code, adaSocket, boSocket } = await playTwo(server(), { game: 'mantimon' });
  const watcher = await (await server().signIn()).join(code, { as: 'spectator' });
  const { game, secrets } = adaSocket.state;
  const inputs = [
    { type: 'attack', attack: 0 },
    { type: 'playCreature', card: 'constructor' },
    { type: 'choose', picks: [99] },
    { type: 'win' },
  ];
  for (const input of inputs) adaSocket.send('action', { input });
  watcher.send('action', { input: { type: 'choose', picks: [0] } });
  await pass(server(), STEP_MS, adaSocket, boSocket, watcher);
  expect(adaSocket.all('refused')).toHaveLength(inputs.length);
  expect(boSocket.all('refused')).toEqual([]);
  expect(watcher.all('refused')).toMatchObject([{ code: 'not_seated' }]);
  expect([adaSocket.state.game, adaSocket.state.secrets]).toEqual([game, secrets]);
});

test("spectators' chat reaches the players only after the match", async () => {
  const { code, bo, adaSocket, boSocket } = await playTwo(server(), { game: 'mantimon' });
  const watcher = await (await server().signIn()).join(code, { as: 'spectator' });
  watcher.send('chat', { text: 'Keep the whistle' });
  adaSocket.send('chat', { text: 'Good luck' });
  await pass(server(), STEP_MS, watcher, adaSocket);
  await boSocket.drop();
  const back = await bo.enter('/api/me/rejoin');
  const texts = (socket) => socket.all('chat').map(({ text }) => text);
  expect(texts(watcher).sort()).toEqual(['Good luck', 'Keep the whistle']);
  expect([texts(adaSocket), texts(back)]).toEqual([['Good luck'], ['Good luck']]);
  const hearers = frames.filter(({ bytes }) => bytes.includes('Keep the whistle'));
  expect(hearers.map(({ room }) => room === watcher.room)).toEqual([true]);

  back.send('resign');
  await Promise.all([resultAt(adaSocket), resultAt(back)]);
  for (const socket of [adaSocket, back]) {
    expect(texts(socket)).toEqual(['Good luck', 'Keep the whistle']);
  }
});
