import { expect, test } from '@jest/globals';
import type { Action } from './actions.ts';
import { legalActions } from './legal-actions.ts';
import { REASONS, type Reason } from './refusals.ts';
import { freshFlags } from './state.ts';
import { item } from './testing/sample-cards.ts';
import { table, type Sketch } from './testing/table.ts';

const play = (card): Action => ({ type: 'playCreature', card });
const evolve = (card, slot = 0): Action => ({ type: 'evolve', card, slot });
const attach = (card, slot = 0): Action => ({ type: 'attachEnergy', card, slot });
const trainer = (card, slot?): Action => ({ type: 'playTrainer', card, slot });
const ability = (slot = 0): Action => ({ type: 'useAbility', slot, ability: 0 });
const retreat = (slot = 1): Action => ({ type: 'retreat', slot });
const attack: Action = { type: 'attack', attack: 0 };
const pass: Action = { type: 'pass' };

const LEAF = 'leaf-energy';
const holding = (card, more = {}) => ({ you: { hand: [card], ...more } });
const having = (flags) => ({ flags: { ...freshFlags(), ...flags } });
const leading = (active, more = {}) => ({ you: { active, bench: ['pup'], ...more } });
const classicOpening = { settings: { preset: 'classic' }, turn: 1 };

const REFUSED: [Reason, Action, Sketch][] = [
  ['no_choice', { type: 'choose', picks: [] }, {}],
  ['not_in_hand', play('pup'), {}],
  ['not_in_hand', play('constructor'), {}],
  ['not_basic', play('hound'), holding('hound')],
  ['not_basic', play('note'), holding('note')],
  ['bench_full', play('pup'), holding('pup', { bench: Array(5).fill('pup') })],
  ['not_in_hand', evolve('hound'), {}],
  ['no_creature', evolve('hound', 1), holding('hound')],
  ['wrong_evolution', evolve('wolf'), holding('wolf')],
  ['wrong_evolution', evolve('note'), holding('note')],
  ['evolve_first_turn', evolve('hound'), { ...holding('hound'), turn: 1 }],
  ['evolve_first_turn', evolve('hound'), { ...holding('hound'), turn: 2 }],
  ['evolve_too_soon', evolve('hound'), holding('hound', { active: { playedOnTurn: 5 } })],
  ['no_such_energy', attach(LEAF), {}],
  ['no_such_energy', attach('pup'), { ...holding('pup'), ...classicOpening }],
  ['no_creature', attach(LEAF, 1), { you: { energyZone: [LEAF] } }],
  ['energy_first_turn', attach(LEAF), { you: { energyZone: [LEAF] }, turn: 1 }],
  ['energy_limit', attach(LEAF), { you: { energyZone: [LEAF], ...having({ attachments: 1 }) } }],
  ['not_in_hand', trainer('note'), {}],
  ['not_trainer', trainer('pup'), holding('pup')],
  ['supporter_first_turn', trainer('tutor'), { ...holding('tutor'), ...classicOpening }],
  ['supporter_limit', trainer('tutor'), holding('tutor', having({ supporters: 1 }))],
  ['item_limit', trainer('note'), { ...holding('note'), settings: { trainers: { items: 0 } } }],
  ['stadium_limit', trainer('forge'), holding('forge', having({ stadiums: 1 }))],
  ['same_stadium', trainer('forge'), { ...holding('forge'), stadium: { card: 'forge', owner: 1 } }],
  ['no_creature', trainer('claw'), holding('claw')],
  ['no_creature', trainer('claw', 1), holding('claw')],
  ['tool_limit', trainer('claw', 0), holding('claw', { active: { tools: ['boots'] } })],
  ['no_effect', trainer('note'), holding('note', { deck: [] })],
  ['no_creature', ability(1), {}],
  ['no_ability', ability(), {}],
  ['no_ability', ability(), leading('crab')],
  ['ability_used', ability(), leading({ card: 'owl', abilitiesUsed: [0] })],
  ['no_effect', ability(), leading('owl', { deck: [] })],
  ['no_creature', attack, { you: { active: null } }],
  ['no_attack', { type: 'attack', attack: 1 }, {}],
  ['attack_first_turn', attack, classicOpening],
  ['no_defender', attack, { foe: { active: null } }],
  ['asleep', attack, leading({ statuses: ['asleep'] })],
  ['paralysed', attack, leading({ statuses: ['paralysed'] })],
  ['not_enough_energy', attack, leading({ card: 'ox', energy: [LEAF] })],
  ['not_enough_energy', attack, leading({ card: 'ox', energy: ['tide-energy', 'tide-energy'] })],
  ['no_creature', retreat(0), leading({ energy: [LEAF] })],
  ['no_creature', retreat(2), leading({ energy: [LEAF] })],
  ['retreated', retreat(), leading({ energy: [LEAF] }, having({ retreated: true }))],
  ['asleep', retreat(), leading({ energy: [LEAF], statuses: ['asleep'] })],
  ['paralysed', retreat(), leading({ energy: [LEAF], statuses: ['paralysed'] })],
  ['retreat_cost', retreat(), leading('pup')],
];

test.each(REFUSED)('refuses with %s: %j', (reason, action, sketch) => {
  expect(table(sketch).refusal(action)).toBe(reason);
});

test('the cases above give every reason but those about whose move it is', () => {
  const missing = Object.keys(REASONS).filter((code) => !REFUSED.some(([tried]) => tried === code));
  expect(missing).toEqual(['choose_first', 'bad_picks', 'not_your_turn', 'opponent_choosing']);
});

test('nobody moves out of turn, or once the match is over', () => {
  const match = table();
  expect(match.refusal(pass, 1)).toBe('not_your_turn');
  match.apply({ type: 'forfeit', seat: 1 });
  expect(legalActions(match.state, 0)).toEqual([]);
});

function choosingTwoOfThree() {
  return table({
    cards: [item('raid', { handler: 'discard_cards', count: 2, who: 'opponent' })],
    you: { hand: ['raid'] },
    foe: { hand: ['pup', 'owl', 'ox'] },
  }).play(trainer('raid'));
}

test('an open choice holds up both players', () => {
  const match = choosingTwoOfThree();
  expect(match.refusal(pass, 0)).toBe('opponent_choosing');
  expect(match.refusal(pass, 1)).toBe('choose_first');
  expect(match.refusal({ type: 'choose', picks: [0, 1] }, 0)).toBe('no_choice');
});

test.each([[[0]], [[0, 1, 2]], [[0, 0]], [[0, 3]]])('%j does not pick two of three', (picks) => {
  expect(choosingTwoOfThree().refusal({ type: 'choose', picks }, 1)).toBe('bad_picks');
});

test('lists each legal action once', () => {
  const { state } = table({
    you: {
      active: { energy: [LEAF] },
      bench: ['owl'],
      hand: ['ox', 'ox', 'hound', 'wolf', 'note', 'claw'],
      energyZone: [LEAF, LEAF],
    },
  });
  expect(legalActions(state, 0)).toEqual([
    play('ox'),
    evolve('hound'),
    trainer('note'),
    trainer('claw', 0),
    trainer('claw', 1),
    attach(LEAF, 0),
    attach(LEAF, 1),
    attack,
    ability(1),
    retreat(1),
    pass,
  ]);
  expect(legalActions(state, 1)).toEqual([]);
});
