import { at } from '#shared/kit/at';
import type { CardRegistry } from './cards.ts';
import type { Effect, HandlerName } from './effects/effect.ts';
import type { ChoiceKind, Status, TurnPhase } from './enums.ts';
import type { MantimonSettings } from './settings.ts';

/** A creature in play: only what changes. Elsewhere nothing does, so a zone holds definition ids. */
export interface CardInstance {
  /** Given as it comes into play, so that it tells nothing of the deck. */
  id: number;
  /** The definition on top. */
  card: string;
  /** The earlier stages, the basic first. */
  under: string[];
  damage: number;
  energy: string[];
  tools: string[];
  statuses: Status[];
  /** Or evolved; 0 for the opening creatures. */
  playedOnTurn: number;
  /** Taken off each attack on it until its owner's next turn. */
  guard: number;
  /** By index, this turn. */
  abilitiesUsed: number[];
}

/** What a player has done this turn. */
export interface TurnFlags {
  attachments: number;
  supporters: number;
  stadiums: number;
  items: number;
  retreated: boolean;
  /** Added to the damage of this turn's attack. */
  boost: number;
}

/** The top of a deck is its last card. */
export interface Player {
  deck: string[];
  hand: string[];
  active: CardInstance | null;
  bench: CardInstance[];
  /** The opening creatures, the active one first, until both players' are turned up. */
  faceDown: string[];
  prizes: string[];
  discard: string[];
  /** Where energy is made each turn, one card of each declared type, never used up. */
  energyDeck: string[];
  energyZone: string[];
  score: number;
  flags: TurnFlags;
  /** Timers run out in a row. */
  timeouts: number;
  /** The opening hands that had no basic, which are on show until the first turn. */
  redrawn: string[][];
}

/** A question that the match waits on. It is answered with indexes into `options`. */
export interface Choice {
  /** Counts up through the match. */
  id: number;
  seat: number;
  kind: ChoiceKind;
  /** Definition ids; instance ids as text for `target` and `promote`; blanks for face-down cards. */
  options: string[];
  min: number;
  max: number;
  /** The effect that asks, and its card. */
  handler?: HandlerName;
  card?: string;
}

export interface EffectStep {
  step: 'effect';
  effect: Effect;
  seat: number;
  origin: 'attack' | 'ability' | 'trainer' | 'retreat';
  card: string;
  /** The instance id of the creature whose attack or ability it is. */
  source: number | null;
  /** The instance id that the player chose, once they have. */
  target?: number;
  /** The options picked in the handler's own choice, once they are. */
  answer?: string[];
}

/** Something that is still to happen. The agenda is data, so a match can stop and go on anywhere. */
export type Step =
  | EffectStep
  | { step: 'strike'; damage: number }
  | { step: 'swap'; creature: number }
  | { step: 'takePrizes'; seat: number; count: number }
  | {
      step: 'askPlacements' | 'reveal' | 'knockOuts' | 'judge' | 'promote' | 'checkUp' | 'nextTurn';
    };

export type Ending =
  'score' | 'noCreatures' | 'cannotDraw' | 'turnLimit' | 'timeUp' | 'forfeit' | 'timeouts';

/**
 * A whole match, secrets included, as plain JSON.
 *
 * @example playerAt(state, state.current).active?.damage // 30
 */
export interface MantimonState {
  game: 'mantimon';
  rules: MantimonSettings;
  /** The definitions that the two decks use. */
  cards: CardRegistry;
  players: Player[];
  /** Both players' turns are counted, from 1. */
  turn: number;
  /** The seat whose turn it is; during setup, the one that will start. */
  current: number;
  phase: TurnPhase;
  stadium: { card: string; owner: number } | null;
  agenda: Step[];
  choices: Choice[];
  nextInstance: number;
  nextChoice: number;
  /** `winner` is null in a draw. */
  result: { winner: number | null; ending: Ending } | null;
}

export const SEATS = [0, 1] as const;

export function opponentOf(seat: number): number {
  return 1 - seat;
}

export function playerAt(state: MantimonState, seat: number): Player {
  return at(state.players, seat);
}

export function freshFlags(): TurnFlags {
  return { attachments: 0, supporters: 0, stadiums: 0, items: 0, retreated: false, boost: 0 };
}

/** A player who has been dealt nothing yet. */
export function newPlayer(deck: string[], energyDeck: string[]): Player {
  return {
    deck,
    hand: [],
    active: null,
    bench: [],
    faceDown: [],
    prizes: [],
    discard: [],
    energyDeck,
    energyZone: [],
    score: 0,
    flags: freshFlags(),
    timeouts: 0,
    redrawn: [],
  };
}

export function choiceOf(state: MantimonState, seat: number): Choice | undefined {
  for (const choice of state.choices) if (choice.seat === seat) return choice;
  return undefined;
}

/** Puts a question, unless it has no options. @returns whether it was put */
export function ask(state: MantimonState, choice: Omit<Choice, 'id'>): boolean {
  const most = Math.min(choice.max, choice.options.length);
  if (most <= 0) return false;
  state.choices.push({
    id: state.nextChoice++,
    ...choice,
    min: Math.min(choice.min, most),
    max: most,
  });
  return true;
}
