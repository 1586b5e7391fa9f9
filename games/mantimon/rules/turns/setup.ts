import { at } from '#shared/kit/at';
import type { Random } from '#shared/kit/random';
import type { Config } from '#shared/kit/rules';
import { cardOf, isBasic, type CardRegistry } from '../cards.ts';
import { about, putIntoPlay } from '../creatures.ts';
import { deckProblems, listCards, listEnergy, type Deck } from '../deck.ts';
import type { PlayContext } from '../events.ts';
import { prizeCardsOf } from '../rules-config.ts';
import type { MantimonSettings } from '../settings.ts';
import {
  ask,
  newPlayer,
  opponentOf,
  playerAt,
  SEATS,
  type MantimonState,
  type Player,
} from '../state.ts';
import { moveCards, roomInHand, shuffleDeck, takeTop } from '../zones.ts';

export type MantimonConfig = Config<MantimonSettings, CardRegistry, Deck>;

function playerWith(deck: Deck, { energy: { source } }: MantimonSettings, random: Random): Player {
  const energy = source === 'cards' ? [] : listEnergy(deck);
  const energyDeck = source === 'generated' ? [...new Set(energy)] : random.shuffle(energy);
  return newPlayer(listCards(deck.cards), energyDeck);
}

function basicsIn(state: MantimonState, zone: readonly string[]): string[] {
  return zone.filter((id) => isBasic(cardOf(state.cards, id)));
}

/** A hand with no basic is shown, shuffled back and drawn again. */
function dealHand(state: MantimonState, player: Player, random: Random): void {
  const { openingHand, alwaysBasic } = state.rules.deck;
  if (alwaysBasic)
    moveCards([random.choice(basicsIn(state, player.deck))], player.deck, player.hand);
  for (;;) {
    shuffleDeck(player, random);
    player.hand.push(...takeTop(player.deck, openingHand - player.hand.length));
    if (basicsIn(state, player.hand).length > 0) break;
    player.redrawn.push(player.hand.toSorted());
    player.deck.push(...player.hand.splice(0));
  }
  player.prizes = takeTop(player.deck, prizeCardsOf(state.rules));
}

/** Deals a match up to its first question. Throws when a deck is not legal. */
export function createState(
  { seats, settings, content = {}, loadouts = [] }: MantimonConfig,
  random: Random,
): MantimonState {
  if (seats !== SEATS.length) throw new RangeError(`Mantimon takes two players, not ${seats}.`);
  const decks = SEATS.map((seat) => at(loadouts, seat));
  for (const deck of decks) {
    const [problem] = deckProblems(deck, settings, content);
    if (problem) throw new RangeError(problem.message);
  }

  const players = decks.map((deck) => playerWith(deck, settings, random));
  const cards: CardRegistry = {};
  for (const { deck, energyDeck } of players) {
    for (const id of [...deck, ...energyDeck]) cards[id] ??= cardOf(content, id);
  }
  const state: MantimonState = {
    game: 'mantimon',
    rules: settings,
    cards,
    players,
    turn: 0,
    current: random.int(SEATS.length),
    phase: 'setup',
    stadium: null,
    agenda: [{ step: 'reveal' }, { step: 'nextTurn' }],
    choices: [],
    nextInstance: 1,
    nextChoice: 1,
    result: null,
  };
  for (const player of players) dealHand(state, player, random);
  if (offerBonusDraw(state)) state.agenda.unshift({ step: 'askPlacements' });
  else askPlacements(state);
  return state;
}

/** A player may draw a card for each redraw that the opponent needed more than they did. */
function offerBonusDraw(state: MantimonState): boolean {
  return SEATS.some((seat) => {
    const player = playerAt(state, seat);
    const owed = playerAt(state, opponentOf(seat)).redrawn.length - player.redrawn.length;
    const max = Math.max(0, Math.min(owed, player.deck.length, roomInHand(state, player)));
    return ask(state, {
      seat,
      kind: 'bonusDraw',
      options: Array<string>(max).fill(''),
      min: 0,
      max,
    });
  });
}

export function askPlacements(state: MantimonState): void {
  for (const seat of SEATS) {
    const options = basicsIn(state, playerAt(state, seat).hand);
    ask(state, { seat, kind: 'placement', options, min: 1, max: 1 + state.rules.bench.size });
  }
}

/** Both players' opening creatures are turned up together. */
export function reveal(state: MantimonState, { emit }: PlayContext): void {
  for (const seat of SEATS) {
    const player = playerAt(state, seat);
    for (const cards of player.redrawn.splice(0)) emit({ type: 'redrew', seat, cards });
    for (const card of player.faceDown.splice(0)) {
      emit({ type: 'revealed', ...about(seat, putIntoPlay(state, player, card)) });
    }
  }
  emit({ type: 'goesFirst', seat: state.current });
}
