import assert from 'node:assert/strict';
import { at } from '#shared/kit/at';
import { configFor, Match } from '#shared/kit/match';
import { SeededRandom, seedFrom, type Random } from '#shared/kit/random';
import type { Action } from '../actions.ts';
import { SHIPPED_CARDS } from '../content/shipped.ts';
import { deckFrom, STARTER_DECKS } from '../content/starter-decks.ts';
import { creaturesOf, fullHpOf } from '../creatures.ts';
import { listEnergy, type Deck } from '../deck.ts';
import { imagine } from '../imagine.ts';
import { rules } from '../index.ts';
import { legalActions, randomAction } from '../legal-actions.ts';
import type { RulesConfig } from '../rules-config.ts';
import { playerAt, SEATS, type Ending, type MantimonState } from '../state.ts';
import { validate } from '../validator.ts';
import { privateView, publicView } from '../visibility.ts';
import { randomDeck, randomSettings } from './random-setup.ts';

/** Far more than the longest turn limit or the largest deck allows. */
const MAX_MOVES = 20_000;
/** One move in this many is a timer running out. */
const MOVES_PER_TIMEOUT = 50;
/** Comparing the views with the state costs several moves, so it is done after one in this many. */
const MOVES_PER_COMPARISON = 5;

/** Every list of a seat's cards, wherever they lie. */
function zonesOf(state: MantimonState, seat: number): string[][] {
  const player = playerAt(state, seat);
  const { deck, hand, faceDown, prizes, discard, energyDeck, energyZone } = player;
  const energyIsCards = state.rules.energy.source !== 'generated';
  const zones = [deck, hand, faceDown, prizes, discard];
  if (energyIsCards) zones.push(energyDeck, energyZone);
  if (state.stadium?.owner === seat) zones.push([state.stadium.card]);
  for (const { card, under, tools, energy } of creaturesOf(player)) {
    zones.push([card], under, tools, energyIsCards ? energy : []);
  }
  return zones;
}

/** How many of each card a seat brings. */
export function countCards(deck: Deck, { energy }: RulesConfig): Map<string, number> {
  const counts = new Map(Object.entries(deck.cards));
  if (energy.source !== 'deck') return counts;
  for (const id of listEnergy(deck)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/** Throws when a card has been gained or lost, or the table breaks a limit. */
export function checkState(state: MantimonState, brought: readonly Map<string, number>[]): void {
  for (const seat of SEATS) {
    const missing = new Map(at(brought, seat));
    for (const zone of zonesOf(state, seat)) {
      for (const id of zone) missing.set(id, (missing.get(id) ?? 0) - 1);
    }
    for (const count of missing.values()) assert(count === 0, 'A card was gained or lost.');

    const player = playerAt(state, seat);
    const settled = state.choices.length === 0 && !state.result;
    assert(player.bench.length <= state.rules.bench.size, 'The bench is too long.');
    assert(!settled || player.active !== null || player.bench.length === 0, 'Nobody is active.');
    for (const creature of creaturesOf(player)) {
      assert(creature.damage >= 0, 'A creature is healed past full HP.');
      assert(!settled || creature.damage < fullHpOf(state, creature), 'A knock-out was missed.');
      assert(creature.tools.length <= state.rules.trainers.tools, 'There are too many tools.');
      assert(creature === player.active || !creature.statuses.length, 'The bench has a status.');
    }
  }
}

/** An action that names cards of this match, legal or not. */
function anyAction(state: MantimonState, seat: number, random: Random): Action {
  const { hand, energyZone } = playerAt(state, seat);
  const card = random.choice([...hand, ...energyZone, random.choice(Object.keys(state.cards))]);
  const [slot, index] = [random.int(4), random.int(2)];
  return random.choice<Action>([
    { type: 'playCreature', card },
    { type: 'evolve', card, slot },
    { type: 'attachEnergy', card, slot },
    { type: 'playTrainer', card, slot },
    { type: 'useAbility', slot, ability: index },
    { type: 'attack', attack: index },
    { type: 'retreat', slot },
    { type: 'choose', picks: [slot] },
  ]);
}

function checkImagined(state: MantimonState, seat: number, random: Random): void {
  const views = { public: publicView(state), private: privateView(state, seat) };
  const imagined = imagine(views, seat, state.rules, SHIPPED_CARDS);
  assert.equal(
    JSON.stringify(legalActions(imagined, seat)),
    JSON.stringify(legalActions(state, seat)),
    'The views give other legal actions than the state.',
  );
  const action = anyAction(state, seat, random);
  assert.equal(validate(imagined, seat, action), validate(state, seat, action));
}

/**
 * Plays one seeded match of random legal moves under random rules, and throws at the first fault.
 *
 * @example fuzzMatch(7) // { ending: 'score', moves: 131 }
 */
export function fuzzMatch(number: number): { ending: Ending; moves: number } {
  const random = new SeededRandom(seedFrom(`fuzz ${number}`));
  const settings = randomSettings(random);
  const loadouts = SEATS.map(() =>
    random.int(2) === 0
      ? randomDeck(settings, SHIPPED_CARDS, random)
      : deckFrom(random.choice(Object.values(STARTER_DECKS)), settings, SHIPPED_CARDS),
  );
  const config = { ...configFor(rules, 2), settings, content: SHIPPED_CARDS, loadouts };
  const match = new Match(rules, config, new SeededRandom(seedFrom(`match ${number}`)));
  const { state } = match;
  const brought = loadouts.map((deck) => countCards(deck, settings));
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    checkState(state, brought);
    if (random.int(MOVES_PER_COMPARISON) === 0) checkImagined(state, random.choice(SEATS), random);
    if (state.result) return { ending: state.result.ending, moves };

    const { seat } = random.choice(match.waits());
    // This throws when there is no legal move.
    const action = randomAction(state, seat, random);
    const refusal =
      random.int(MOVES_PER_TIMEOUT) === 0 ? match.timeOut(seat) : match.submit(seat, action);
    assert.equal(refusal, undefined);
    match.takeEvents();
  }
  throw new Error('The match does not end.');
}
