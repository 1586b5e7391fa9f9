import { expect, test } from '@jest/globals';
import { cardShape } from './cards.ts';
import { deckProblems } from './deck.ts';
import { settingsShape } from './settings.ts';
import { creature } from './testing/sample-cards.ts';
import { registryWith } from './testing/table.ts';

const LEGAL = { pup: 4, ox: 4, note: 2 };
const ENERGY = { leaf: 15, tide: 5 };
const registry = registryWith(creature('other-pup', { name: 'pup' }));

test.each([
  [[], 'deck', LEGAL, ENERGY],
  [[], 'generated', LEGAL, { leaf: 1 }],
  [[], 'cards', { pup: 1, 'leaf-energy': 9 }, {}],
  [['deck_unknown_card'], 'deck', { ghost: 10 }, ENERGY],
  [['deck_size'], 'deck', { pup: 4 }, ENERGY],
  [['deck_copies'], 'deck', { pup: 4, 'other-pup': 2, ox: 4 }, ENERGY],
  [['deck_no_basic'], 'deck', { hound: 4, wolf: 4, note: 2 }, ENERGY],
  [['deck_energy_cards'], 'deck', { pup: 1, 'leaf-energy': 9 }, ENERGY],
  [['deck_no_energy_type'], 'generated', LEGAL, {}],
  [['deck_size', 'deck_copies', 'deck_no_basic', 'deck_energy_size'], 'deck', { note: 5 }, {}],
])('finds %j when energy is %s, in %j', (codes, source, cards, energy) => {
  const config = settingsShape.parse({ deck: { size: 10 }, energy: { source } });
  expect(deckProblems({ cards, energy }, config, registry).map(({ code }) => code)).toEqual(codes);
});

const attacks = [{ name: 'Warp', cost: [], damage: 0, effects: [{ handler: 'teleport' }] }];

test.each([
  ['attacks.0.effects.0.handler', { attacks }],
  ['evolvesFrom', { stage: 'stage1' }],
  ['evolvesFrom', { evolvesFrom: 'ox' }],
  ['abilities.0', { abilities: [{ name: 'Idle' }] }],
  ['points', { points: 4 }],
  ['id', { id: 'Big Pup' }],
  ['id', { id: 'constructor' }],
])('a bad card is refused at %s', (field, change) => {
  const { error } = cardShape.safeParse({ ...creature('pup'), ...change });
  expect(error.issues.map(({ path }) => path.join('.'))).toEqual([field]);
});
