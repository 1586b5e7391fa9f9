import { expect, test } from '@jest/globals';
import i18next from 'i18next';
import { registryWith } from '../../../../rules/testing/table.ts';
import translation from '../locales/en/table.json' with { type: 'json' };
import { logLine } from './log-line.ts';

const words = i18next.createInstance();
await words.init({ lng: 'en', resources: { en: { translation } } });

test.each([
  [{ type: 'drew', amount: 1 }, 'drew a card.'],
  [{ type: 'drew', amount: 3 }, 'drew 3 cards.'],
  [{ type: 'flipped', heads: true }, 'flipped heads.'],
  [{ type: 'flipped', heads: false, status: 'asleep' }, 'flipped tails (Asleep).'],
  [{ type: 'damaged', card: 'pup', amount: 0 }, '· pup took 0 damage.'],
  [
    { type: 'damaged', card: 'pup', amount: 10, status: 'poisoned' },
    '· pup took 10 damage (Poisoned).',
  ],
  [
    { type: 'damaged', card: 'moss', amount: 40, affinity: 'weak' },
    '· moss took 40 damage, with its weakness.',
  ],
  [{ type: 'evolved', card: 'hound', cards: ['pup'] }, 'evolved pup into hound.'],
  [{ type: 'searched', amount: 0, cards: [] }, 'searched the deck, and took 0.'],
  [
    { type: 'searched', amount: 2, cards: ['pup', 'owl'] },
    'searched the deck, and benched pup, owl.',
  ],
])('%j', (event, line) => {
  expect(logLine({ seat: 0, ...event }, registryWith(), words.t)).toBe(line);
});
