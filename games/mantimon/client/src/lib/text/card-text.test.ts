import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { createCatalog } from '#client/locales/catalog';
import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
import { effectShape } from '../../../../rules/effects/effect.ts';
import { REASONS } from '../../../../rules/refusals.ts';
import { settingsShape } from '../../../../rules/settings.ts';
import { costText, damageLabel, describeCard, effectText, nameOf } from './card-text.ts';
import { modifierText } from './effect-text.ts';

function translator(language) {
  const paths = ['cards', 'game'].map((name) => `locales/${language}/${name}.json`);
  const games = Object.fromEntries(
    paths.map((path) => [
      `games/mantimon/client/src/lib/${path}`,
      JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url), 'utf8')),
    ]),
  );
  return createCatalog(language, { platform: {}, games }).tGame('mantimon');
}

const en = translator('en');
const es = translator('es');
const cards = Object.values(SHIPPED_CARDS);
const UNTRANSLATED = /mantimon\.|\{\{/;

describe.each([
  ['English', en],
  ['Spanish', es],
])('in %s', (_, t) => {
  test('every card reads as whole sentences', () => {
    for (const card of cards)
      expect(describeCard(card, SHIPPED_CARDS, t)).not.toMatch(UNTRANSLATED);
  });

  test('every name but a creature’s own is in the bundle', () => {
    const named = cards.flatMap((card) =>
      card.type === 'creature' ? [...card.attacks, ...card.abilities] : [{ name: card.name }],
    );
    for (const { name } of named) {
      expect(t(`cards.names.${name.toLowerCase().replaceAll(' ', '-')}`)).not.toMatch(UNTRANSLATED);
    }
  });

  test('every refusal and setting has words', () => {
    const settings = Object.entries(settingsShape.parse({})).flatMap(([group, values]) => [
      `settings.${group}.label`,
      ...Object.keys(values).map((name) => `settings.${group}.fields.${name}.label`),
    ]);
    const refusals = Object.keys(REASONS).map((code) => `refusals.${code}`);
    for (const key of [...settings, ...refusals]) expect(t(key)).not.toMatch(UNTRANSLATED);
  });
});

test.each([
  [{ handler: 'draw_cards', count: 1 }, 'Draw a card.'],
  [{ handler: 'draw_cards', count: 3 }, 'Draw 3 cards.'],
  [
    { handler: 'boost_damage', amount: 20, per: 'energy' },
    'Add 20 damage for each energy on this creature.',
  ],
  [
    {
      handler: 'coin_flip',
      flips: 2,
      heads: [{ handler: 'boost_damage', amount: 40 }],
      tails: [{ handler: 'apply_status', status: 'asleep', target: 'self' }],
    },
    'Toss 2 coins. For each heads: add 40 damage. For each tails: put this creature to sleep.',
  ],
])('%j reads "%s"', (effect, text) => {
  expect(effectText([effectShape.parse(effect)], en)).toBe(text);
});

test('on a trainer, "self" is the active creature', () => {
  expect(effectText([{ handler: 'heal', amount: 10, target: 'self' }], es, 'trainer')).toBe(
    'Devuelve 10 PV a tu criatura activa.',
  );
});

test('a modifier says whom it holds for, and which way', () => {
  expect(modifierText({ stat: 'retreatCost', amount: -1, only: 'leaf' }, en, 'stadium')).toBe(
    'Every Leaf creature in play pays 1 less energy to retreat.',
  );
});

test('a cost is counted by type', () => {
  expect(costText(['tide', 'tide', 'colourless'], en)).toBe('2 Tide + 1 of any type');
});

test('an attack that may do more has a plus, and one that does none has no figure', () => {
  const boost = effectShape.parse({
    handler: 'coin_flip',
    heads: [{ handler: 'boost_damage', amount: 10 }],
  });
  expect(damageLabel({ name: 'Jab', cost: [], damage: 20, effects: [boost] })).toBe('20+');
  expect(damageLabel({ name: 'Jab', cost: [], damage: 0, effects: [] })).toBe('');
});

test('a known name is translated', () => {
  expect(nameOf('Warm Paw', es)).toBe('Zarpa tibia');
});

test.each(['Budmant', 'No. 2: Jab', '{{count}}', 'constructor', 'Ñandú'])(
  'the unknown name %s stays as it is',
  (name) => {
    expect(nameOf(name, es)).toBe(name);
  },
);
