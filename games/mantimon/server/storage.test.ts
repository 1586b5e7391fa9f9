import { beforeEach, expect, test } from '@jest/globals';
import { setUpBotMatch } from '#shared/kit/bot-seats';
import { DocumentEntity } from '#server/records/documents/subject';
import { Results } from '#server/records/results/results';
import { AWKWARD_TEXTS, finishedMatch, seat } from '#server/testing/stored-arcade';
import { describeOnEachDatabase } from '#server/testing/test-databases';
import { identityOf, useStoredServer } from '#server/testing/use-stored-server';
import { CALLS, MAX_DECKS } from '../rules/calls.ts';
import { STAGES } from '../rules/content/campaign.ts';
import { SHIPPED_CARDS } from '../rules/content/shipped.ts';
import { putIntoPlay } from '../rules/creatures.ts';
import handler from './match-handler.ts';

const deck = { cards: { budmant: 3 }, energy: { leaf: 20 } };

describeOnEachDatabase("Mantimon's storage", (context) => {
  const running = useStoredServer(context);
  let ada;
  beforeEach(async () => {
    ada = await running().server.signIn();
  });
  const send = (name, body, player = ada) => player.post(`/api/games/mantimon/rpc/${name}`, body);
  const call = async (name, body, player) =>
    CALLS[name].answer.parse((await send(name, body, player)).body);
  const codeOf = async (...request) => (await send(...request)).body.error?.code;

  test('the cards come from the database', async () => {
    expect(await call('cards')).toEqual({ cards: SHIPPED_CARDS });
  });

  test('decks are saved, changed and deleted, by their owner alone', async () => {
    const { id } = await call('saveDeck', { name: ' First ', deck });
    const second = await call('saveDeck', { name: 'Second', deck });
    await call('saveDeck', { id, name: "Zoë's <b>", deck });
    const bo = await running().server.signIn();
    expect(await codeOf('saveDeck', { id, name: 'Mine', deck }, bo)).toBe('deck_not_found');
    await call('deleteDeck', { id }, bo);
    expect(await call('decks', {}, bo)).toEqual({ decks: [] });
    await call('deleteDeck', second);
    expect(await call('decks')).toEqual({ decks: [{ id, name: "Zoë's <b>", deck }] });
    expect(await call('saveDeck', { name: 'Third', deck })).not.toEqual(second);
  });

  test('saves at the same moment lose no deck and keep to the limit', async () => {
    const saves = Array.from({ length: MAX_DECKS + 2 }, () =>
      codeOf('saveDeck', { name: 'A', deck }),
    );
    expect((await Promise.all(saves)).filter(Boolean)).toEqual(Array(2).fill('too_many_decks'));
    expect((await call('decks')).decks).toHaveLength(MAX_DECKS);
  }, 30_000);

  test('bad calls are refused', async () => {
    expect(await codeOf('constructor')).toBe('not_found');
    expect((await ada.post('/api/games/maze/rpc/decks')).body.error.code).toBe('game_not_found');
    expect(await codeOf('saveDeck', { name: '', deck })).toBe('invalid_request');
    for (const text of AWKWARD_TEXTS) {
      expect((await send('saveDeck', { name: text, deck })).status).toBeLessThan(500);
      expect((await send('deleteDeck', { id: text })).status).toBeLessThan(500);
    }
  });

  test("decks are in the account's export, and go with the account", async () => {
    const { id } = await call('saveDeck', { name: 'Kept', deck });
    expect((await ada.call('GET', '/api/me/export')).body.documents).toContainEqual({
      game: 'mantimon',
      key: `deck/${id}`,
      value: { id, name: 'Kept', deck },
    });
    const { id: owner } = await identityOf(ada);
    await ada.call('DELETE', '/api/me');
    expect(await running().database.read((q) => q.countBy(DocumentEntity, { owner }))).toBe(0);
    expect(await codeOf('decks')).toBe('unauthorized');
  });

  /** Stores a match against a stage's bot, and gives the game's achievements that it earned. */
  async function play({ id, level }, { settings, timeLimit, place = 1, change } = {}) {
    const { match } = setUpBotMatch(handler, {
      levels: [level, level],
      seed: 1,
      settings: { campaign: id, ...settings },
      timeLimit,
    });
    change?.(match.state);
    const seats = [seat(await identityOf(ada), place), { ...seat('bot', 3 - place), bot: level }];
    const results = new Results(running().database, { version: async () => ({ handler }) });
    const { players } = await results.store(
      finishedMatch(seats, { game: 'mantimon', record: match.record(), state: match.state }),
    );
    return players[0].achievements.filter((earned) => earned.startsWith('mantimon:'));
  }

  test('the campaign is won in order, with its achievements, each once', async () => {
    const earned = [];
    for (const stage of [STAGES[0], ...STAGES]) earned.push(await play(stage));
    expect(await call('campaign')).toEqual({ beaten: STAGES.map(({ id }) => id) });
    expect(earned).toEqual([
      ['mantimon:graduate'],
      [],
      ['mantimon:first-badge'],
      ...Array(STAGES.length - 3).fill([]),
      ['mantimon:champion'],
    ]);
  }, 30_000);

  test.each([
    ['a loss', STAGES[0], { place: 2 }],
    ['a later stage', STAGES[1], {}],
    ["another level's bot", { ...STAGES[0], level: 'hard' }, {}],
    ['other rules', STAGES[0], { settings: { prizes: { toWin: 1 } } }],
    ['a short time limit', STAGES[0], { timeLimit: 30 }],
  ])('%s is no progress', async (_, stage, terms) => {
    expect(await play(stage, terms)).toEqual([]);
    expect(await call('campaign')).toEqual({ beaten: [] });
  });

  test('feats need a win on points against more than an easy bot', async () => {
    const win = (level, lost, card) =>
      play(
        { level },
        {
          change(state) {
            state.cards = SHIPPED_CARDS;
            state.result = { winner: 0, ending: 'score' };
            state.players[1].score = lost;
            putIntoPlay(state, state.players[0], card);
          },
        },
      );
    expect(await win('easy', 0, 'verdamantis')).toEqual([]);
    expect(await win('normal', 1, 'thornmant')).toEqual([]);
    expect(await win('normal', 1, 'verdamantis')).toEqual(['mantimon:fully-grown']);
    expect(await win('normal', 0, 'budmant')).toEqual(['mantimon:flawless']);
  });
});
