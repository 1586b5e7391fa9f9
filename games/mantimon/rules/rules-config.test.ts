import { describe, expect, test } from '@jest/globals';
import type { Action } from './actions.ts';
import { PRESET_NAMES, rulesConfigShape } from './rules-config.ts';
import { settingsShape } from './settings.ts';
import { dealt, table, type Sketch } from './testing/table.ts';

const LEAF = 'leaf-energy';
const ATTACH: Action = { type: 'attachEnergy', card: LEAF, slot: 0 };
const trainer = (card): Action => ({ type: 'playTrainer', card, slot: 0 });
const DECKS = Array(2).fill({ pup: 10, ox: 10 });
const DYING = { damage: 90 };

/** Each of these gives a probe: something that is seen in play under the given settings. */
const seen = (sketch: Sketch, look) => (settings) => look(table({ ...sketch, settings }));
const lastRefusal = (sketch: Sketch, ...actions: Action[]) =>
  seen(sketch, (match) => {
    for (const action of actions.slice(0, -1)) match.play(action);
    return match.refusal(actions.at(-1));
  });
const twoTrainers = (first, second) =>
  lastRefusal({ you: { hand: [first, second] } }, trainer(first), trainer(second));
const damageTo = (active) =>
  seen({ you: { active: 'imp' }, foe: { active } }, (match) => match.attack().foe.active.damage);
const selfDamage = (status) =>
  seen(
    { you: { active: { statuses: [status] } }, coins: ['tails'] },
    (match) => match.attack().you.active.damage,
  );
const ending = (sketch: Sketch) => seen(sketch, (match) => match.attack().state.result?.ending);
const dealing = (cards) => (settings) => {
  try {
    return dealt([cards, cards], settings).you.deck.length;
  } catch {
    return 'illegal';
  }
};
function anyRedraws(settings) {
  const decks = Array(2).fill({ pup: 1, note: 10, tutor: 9 });
  return [0, 1, 2, 3, 4].some((seed) => dealt(decks, settings, seed).you.redrawn.length > 0);
}
const firstDraws = (settings) => dealt(DECKS, settings).choose(0).choose(0).logged('drew').length;
const afterDraw = seen({ foe: { hand: Array(7).fill('ox') } }, (match) => {
  const { hand, discard } = match.pass().foe;
  return [hand.length, discard.length];
});
const supply = seen({}, (match) => {
  const { energyDeck, energyZone } = match.pass().foe;
  return [energyDeck.length, energyZone.length];
});
const atLimit = seen({ turn: 30, you: { score: 1 } }, (match) => match.pass().state.result.winner);
const fourthPoint = ending({ you: { score: 3 }, foe: { active: DYING, bench: ['pup'] } });

// The option, a value, the probe, what it sees without that value, and with it.
// prettier-ignore
const OPTIONS = [
  ['deck.size', 10, dealing({ pup: 10 }), 'illegal', 3],
  ['deck.copies', 9, dealing(DECKS[0]), 13, 'illegal'],
  ['deck.openingHand', 3, dealing(DECKS[0]), 13, 17],
  ['deck.alwaysBasic', true, anyRedraws, true, false],
  ['deck.handLimit', 7, afterDraw, [8, 0], [7, 1]],
  ['bench.size', 0, lastRefusal({ you: { hand: ['ox'] } }, { type: 'playCreature', card: 'ox' }), undefined, 'bench_full'],
  ['energy.source', 'generated', supply, [4, 1], [5, 1]],
  ['energy.source', 'cards', lastRefusal({ you: { hand: [LEAF] } }, ATTACH), 'no_such_energy', undefined],
  ['energy.deckSize', 5, (settings) => dealt(DECKS, settings).you.energyDeck.length, 20, 5],
  ['energy.attachments', 2, lastRefusal({ you: { energyZone: [LEAF, LEAF] } }, ATTACH, ATTACH), 'energy_limit', undefined],
  ['energy.weaknessFactor', 1, damageTo('moss'), 80, 40],
  ['energy.weaknessBonus', 10, damageTo('moss'), 80, 90],
  ['energy.resistance', 0, damageTo('newt'), 10, 40],
  ['prizes.kind', 'cards', (settings) => dealt(DECKS, settings).you.prizes.length, 0, 4],
  ['prizes.toWin', 5, fourthPoint, 'score', undefined],
  ['firstTurn.draw', false, firstDraws, 1, 0],
  ['firstTurn.attack', false, lastRefusal({ turn: 1 }, { type: 'attack', attack: 0 }), undefined, 'attack_first_turn'],
  ['firstTurn.supporter', false, lastRefusal({ turn: 1, you: { hand: ['tutor'] } }, trainer('tutor')), undefined, 'supporter_first_turn'],
  ['firstTurn.attachEnergy', true, lastRefusal({ turn: 1, you: { energyZone: [LEAF] } }, ATTACH), 'energy_first_turn', undefined],
  ['winConditions.score', false, fourthPoint, 'score', undefined],
  ['winConditions.noCreatures', false, ending({ foe: { active: DYING } }), 'noCreatures', undefined],
  ['winConditions.cannotDraw', false, ending({ foe: { deck: [] } }), 'cannotDraw', undefined],
  ['winConditions.turnLimit', 5, ending({}), undefined, 'turnLimit'],
  ['winConditions.turnLimit', null, ending({ turn: 30 }), 'turnLimit', undefined],
  ['winConditions.atTurnLimit', 'draw', atLimit, 0, null],
  ['status.poison', 40, selfDamage('poisoned'), 10, 40],
  ['status.burn', 40, selfDamage('burned'), 20, 40],
  ['status.confusion', 0, selfDamage('confused'), 30, 0],
  ['trainers.supporters', null, twoTrainers('tutor', 'tutor'), 'supporter_limit', undefined],
  ['trainers.stadiums', 2, twoTrainers('meadow', 'forge'), 'stadium_limit', undefined],
  ['trainers.items', 1, twoTrainers('note', 'note'), undefined, 'item_limit'],
  ['trainers.tools', 2, twoTrainers('claw', 'boots'), 'tool_limit', undefined],
] as const;

const viaJson = (value) => JSON.parse(JSON.stringify(value));

describe.each(OPTIONS)('%s set to %j', (path, value, probe, without, withIt) => {
  const [group, option] = path.split('.');
  const given = { [group]: { [option]: value } };

  test('changes play', () => {
    expect([probe({}), probe(given)]).toEqual([without, withIt]);
  });

  test('leaves the rest alone, and survives JSON', () => {
    const expected = settingsShape.parse({});
    expected[group][option] = value;
    expect(settingsShape.parse(viaJson(settingsShape.parse(given)))).toEqual(expected);
  });
});

test('every option is tried above', () => {
  const paths = Object.entries(rulesConfigShape.parse({})).flatMap(([group, options]) =>
    Object.keys(options).map((option) => `${group}.${option}`),
  );
  expect([...new Set(OPTIONS.map(([path]) => path))]).toEqual(paths);
});

// prettier-ignore
test.each([
  ['deck', [40, 4, 7, false, null], [20, 2, 5, true, 10], [60, 4, 7, false, null]],
  ['bench', [5], [3], [5]],
  ['energy', ['deck', 20, 1, 2, 0, 30], ['generated', 20, 1, 1, 20, 0], ['cards', 20, 1, 2, 0, 30]],
  ['prizes', ['points', 4], ['points', 3], ['cards', 6]],
  ['firstTurn', [true, true, true, false], [true, true, true, false], [true, false, false, true]],
  ['winConditions', [true, true, true, 30, 'higherScore'], [true, true, false, 30, 'draw'], [true, true, true, null, 'higherScore']],
  ['status', [10, 20, 30], [10, 20, 0], [10, 20, 30]],
  ['trainers', [1, 1, null, 1], [1, 1, null, 1], [1, 1, null, 1]],
])('%s under the default, quick and classic presets', (group, ...values) => {
  const presets = PRESET_NAMES.map((preset) => viaJson(settingsShape.parse({ preset })));
  expect(presets.map((settings) => Object.values(settingsShape.parse(settings)[group]))).toEqual(values);
});

test('one option can be laid over a preset', () => {
  const { deck } = settingsShape.parse({ preset: 'quick', deck: { size: 30 } });
  expect(deck).toMatchObject({ size: 30, copies: 2 });
});

test.each([
  [{ deck: { size: 10, openingHand: 12 } }, 'deckTooSmall'],
  [{ preset: 'classic', deck: { size: 13 } }, 'deckTooSmall'],
  [{ deck: { handLimit: 6 } }, 'handLimitTooSmall'],
  [{ preset: 'quick', winConditions: { turnLimit: null } }, 'noWayToEnd'],
])('%j is refused as %s', (given, code) => {
  expect(settingsShape.safeParse(given).error.issues).toMatchObject([{ params: { code } }]);
});

test.each([
  { preset: 'slow' },
  { preset: 'quick', deck: 3 },
  { bench: { size: -1 } },
  { bench: { seats: 2 } },
])('%j is no setting', (given) => {
  expect(settingsShape.safeParse(given).success).toBe(false);
});
