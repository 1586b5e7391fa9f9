import { expect, test } from '@jest/globals';
import { legalActions } from '../../../../rules/legal-actions.ts';
import { creature } from '../../../../rules/testing/sample-cards.ts';
import { table } from '../../../../rules/testing/table.ts';
import en from '../locales/en/table.json' with { type: 'json' };
import { advise } from './coach.ts';

const cards = [creature('ox', { attacks: [{ name: 'Charge', cost: ['leaf'], damage: 30 }] })];

/** All that is said to a player who reads on, up to the move that is urged. */
function said(sketch, seat = 0) {
  const { state } = table({ cards, turn: 3, ...sketch });
  const heard = new Set();
  for (;;) {
    const { id, once } = advise(state, seat, legalActions(state, seat), heard);
    expect(en.table.coach).toHaveProperty(id);
    heard.add(id);
    if (!once) return [...heard];
  }
}

test('the goal, the duel and the turn come before the first move', () => {
  expect(said({ you: { hand: ['pup'] } })).toEqual(['welcome', 'duel', 'turn', 'bench']);
});

test.each([
  ['energy', { you: { active: 'ox', energyZone: ['leaf-energy'] } }],
  ['spareEnergy', { you: { active: 'pup', energyZone: ['leaf-energy'] } }],
  ['firstTurn', { turn: 1, you: { active: 'ox', energyZone: ['leaf-energy'] } }],
  ['evolve', { you: { active: 'pup', hand: ['hound'] } }],
  ['attack', { you: { active: { card: 'ox', energy: ['leaf-energy'] } } }],
  ['pass', { you: { active: 'ox' } }],
  ['heldBack', { you: { active: { card: 'pup', statuses: ['asleep'] } } }],
])('the move that is urged fits the table: %s', (id, sketch) => {
  expect(said(sketch).at(-1)).toBe(id);
});

test.each([
  ['points', { foe: { score: 1 } }],
  ['status', { foe: { active: { card: 'pup', statuses: ['burned'] } } }],
  ['ability', { you: { active: 'owl' } }],
  [
    'retreat',
    { you: { active: { card: 'pup', damage: 60, energy: ['leaf-energy'] }, bench: ['pup'] } },
  ],
  ['weakness', { turn: 5 }],
])('%s is taught when it comes up, and not before', (id, sketch) => {
  expect(said({})).not.toContain(id);
  expect(said(sketch)).toContain(id);
});

test("in the rival's turn there is only waiting", () => {
  expect(said({}, 1)).toEqual(['welcome', 'wait']);
});
