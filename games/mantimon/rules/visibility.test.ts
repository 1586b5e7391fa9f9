import { expect, test } from '@jest/globals';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import { imagine } from './imagine.ts';
import { legalActions, randomAction } from './legal-actions.ts';
import { scramble } from './scramble.ts';
import { item } from './testing/sample-cards.ts';
import { table } from './testing/table.ts';
import { privateView, publicView } from './visibility.ts';

const midGame = () =>
  table({
    cards: [item('map', { handler: 'search_deck', find: 'basic', count: 1 })],
    stadium: { card: 'meadow', owner: 1 },
    you: { hand: ['map', 'owl'], deck: ['newt', 'moss', 'hound'], prizes: ['wolf'] },
    foe: { hand: ['ox', 'claw'], deck: ['crab', 'imp', 'tutor'], prizes: ['boots'] },
  });
const viewsOf = ({ state }, seat) => ({
  public: publicView(state),
  private: privateView(state, seat),
});
const cardsIn = (view, { state }) =>
  Object.keys(state.cards).filter((id) => JSON.stringify(view).includes(`"${id}"`));

test('anyone sees the table, and a player also their hand and their search', () => {
  const match = midGame();
  expect(cardsIn(publicView(match.state), match)).toEqual(['pup', 'meadow']);
  expect(cardsIn(privateView(match.state, 0), match)).toEqual(['owl', 'map']);
  match.play({ type: 'playTrainer', card: 'map' });
  expect(privateView(match.state, 0).choice.options).toEqual(['moss', 'newt']);
  expect(cardsIn(viewsOf(match, 1), match)).toEqual(['pup', 'ox', 'claw', 'meadow', 'map']);
});

test.each([0, 1])('scrambling changes the state, but not what seat %i sees', (seat) => {
  for (const match of [midGame(), midGame().play({ type: 'playTrainer', card: 'map' })]) {
    const [views, before] = [viewsOf(match, seat), structuredClone(match.state)];
    scramble(match.state, seat, new SeededRandom(seedFrom(1)));
    expect(viewsOf(match, seat)).toEqual(views);
    expect(match.state).not.toEqual(before);
  }
});

test('a spectator’s imagined state shows the same table, and offers no card', () => {
  const { state } = midGame();
  const imagined = imagine({ public: publicView(state) }, undefined, state.rules, state.cards);
  expect(publicView(imagined)).toEqual(publicView(state));
  expect(legalActions(imagined, 0).map(({ type }) => type)).toEqual(['attack', 'pass']);
});

test('a random move can be any legal one, and there is none out of turn', () => {
  const { state } = midGame();
  const random = new SeededRandom(seedFrom(1));
  const drawn = Array.from({ length: 100 }, () => JSON.stringify(randomAction(state, 0, random)));
  expect(new Set(drawn)).toEqual(new Set(legalActions(state, 0).map((a) => JSON.stringify(a))));
  expect(() => randomAction(state, 1, random)).toThrow('not waiting on seat 1');
});
