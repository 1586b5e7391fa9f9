import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { cardRules as sound, highCard } from '../testing/high-card.ts';
import { checkTrial } from './check-trial.ts';
import { trialsFor } from './trials.ts';

const trial = { levels: ['easy', 'hard'], seed: 1 };
const failuresWith = (changes) =>
  checkTrial({ ...highCard, rules: { ...sound, ...changes } }, trial);
const withSecrets = (changes) => ({ secrets: { ...sound.secrets, ...changes } });
const withHand = (more) =>
  withSecrets({ view: (state, seat) => ({ hand: [...state.hands[seat]], ...more(state) }) });

test('a sound game passes', () => {
  expect(failuresWith({})).toEqual([]);
});

test.each([
  ['secrets', 'its.views.public.turn', { view: (s) => ({ ...sound.view(s), turn: s.deck[0] }) }],
  ['secrets', 'its.views.private.next', withHand(({ deck }) => ({ next: deck[0] }))],
  [
    'secrets',
    'its.refusals',
    {
      refusal: (state, seat, input) =>
        state.deck.includes(input.card)
          ? { code: 'in_deck', message: 'That card is in the deck.' }
          : sound.refusal(state, seat, input),
    },
  ],
  [
    'secrets',
    'its.timers',
    { waitingOn: (s) => sound.waitingOn(s).map((wait) => ({ ...wait, seconds: 1 + s.deck[0] })) },
  ],
  [
    'secrets',
    'events.0.cards',
    {
      apply: (state, command, context) =>
        sound.apply(state, command, { ...context, emit: (event) => context.emit(event) }),
    },
  ],
  ['secrets', 'never changed the state', withSecrets({ scramble() {} })],
  ['views', "seat 0's private view.mood", withHand(() => ({ mood: 'calm' }))],
  ['views', 'changed afterwards', withSecrets({ view: (s, seat) => ({ hand: s.hands[seat] }) })],
  ['timeouts', 'waits on nobody', { waitingOn: undefined }],
  [
    'timeouts',
    'no seconds',
    { waitingOn: (state) => sound.waitingOn(state).map((wait) => ({ ...wait, seconds: 0 })) },
  ],
  [
    'timeouts',
    'still waits on "turn 0"',
    {
      apply: (s, command, context) =>
        command.type === 'timeout' || sound.apply(s, command, context),
    },
  ],
])('a broken game fails %s: %s', (check, words, changes) => {
  expect(failuresWith(changes)).toContainEqual({ check, message: expect.stringContaining(words) });
});

test('trials play whole matches, under each preset too', () => {
  const settings = z.object({}).meta({ presets: { usual: {}, short: { deck: { size: 5 } } } });
  const trials = trialsFor({ ...sound, settings }, { minPlayers: 2, maxPlayers: 2 });
  expect(trials.map(({ settings, timeLimit }) => [settings, timeLimit])).toEqual([
    [{}, sound.defaultTimeLimit],
    [{ deck: { size: 5 } }, sound.defaultTimeLimit],
  ]);
});
