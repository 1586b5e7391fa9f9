import { at } from '#shared/kit/at';
import { configFor } from '#shared/kit/match';
import { SeededRandom, seedFrom } from '#shared/kit/random';
import type { Command } from '#shared/kit/rules';
import type { Action } from '../actions.ts';
import type { CardDefinition, CardRegistry } from '../cards.ts';
import { putIntoPlay } from '../creatures.ts';
import type { Deck } from '../deck.ts';
import type { MantimonEvent, MessageKey } from '../events.ts';
import { rules } from '../index.ts';
import { settingsShape } from '../settings.ts';
import { choiceOf, newPlayer, playerAt } from '../state.ts';
import type { CardInstance, Choice, MantimonState, Player } from '../state.ts';
import { SAMPLE_CARDS } from './sample-cards.ts';

type Coin = 'heads' | 'tails';

/** Gives the listed coins first, and then chance. */
class LoadedCoins extends SeededRandom {
  constructor(
    seed: number,
    private readonly coins: Coin[],
  ) {
    super(seedFrom(seed));
  }

  override int(bound: number): number {
    const coin = bound === 2 ? this.coins.shift() : undefined;
    return coin ? Number(coin === 'tails') : super.int(bound);
  }
}

export function registryWith(...cards: CardDefinition[]): CardRegistry {
  return Object.fromEntries([...SAMPLE_CARDS, ...cards].map((card) => [card.id, card]));
}

/** A match in a test's hands. A move that is refused throws. */
export class Table {
  readonly events: (MantimonEvent & { audience?: readonly number[] })[] = [];

  constructor(
    readonly state: MantimonState,
    private readonly random: SeededRandom,
  ) {}

  /** Seat 0. */
  get you(): Player {
    return playerAt(this.state, 0);
  }

  /** Seat 1. */
  get foe(): Player {
    return playerAt(this.state, 1);
  }

  choice(seat = 0): Choice | undefined {
    return choiceOf(this.state, seat);
  }

  refusal(action: Action, seat = 0): string | undefined {
    return rules.refusal(this.state, seat, action)?.code;
  }

  apply(command: Command<Action>): this {
    rules.apply(this.state, command, {
      random: this.random,
      emit: (event, audience) => void this.events.push(audience ? { ...event, audience } : event),
    });
    return this;
  }

  play(input: Action, seat = this.state.current): this {
    const code = this.refusal(input, seat);
    if (code) throw new Error(`${JSON.stringify(input)} is refused: ${code}.`);
    return this.apply({ type: 'input', seat, input });
  }

  attack(): this {
    return this.play({ type: 'attack', attack: 0 });
  }

  pass(): this {
    return this.play({ type: 'pass' });
  }

  /** Answers the first open choice. */
  choose(...picks: number[]): this {
    return this.play({ type: 'choose', picks }, at(this.state.choices, 0).seat);
  }

  timeOut(seat = 0): this {
    return this.apply({ type: 'timeout', seat });
  }

  logged(type: MessageKey): MantimonEvent[] {
    return this.events.filter((event) => event.type === type);
  }
}

type CreatureSketch = string | Partial<CardInstance>;

export interface SideSketch extends Partial<Omit<Player, 'active' | 'bench'>> {
  active?: CreatureSketch | null;
  bench?: CreatureSketch[];
}

export interface Sketch {
  settings?: object;
  cards?: CardDefinition[];
  you?: SideSketch;
  foe?: SideSketch;
  turn?: number;
  stadium?: MantimonState['stadium'];
  coins?: Coin[];
}

function addSide(state: MantimonState, sketch: SideSketch = {}): void {
  const { active = 'pup', bench = [], ...zones } = structuredClone(sketch);
  const player: Player = {
    ...newPlayer(Array<string>(10).fill('pup'), Array<string>(5).fill('leaf-energy')),
    ...zones,
  };
  state.players.push(player);
  for (const given of active === null ? [] : [active, ...bench]) {
    const fields = typeof given === 'string' ? { card: given } : given;
    Object.assign(putIntoPlay(state, player, 'pup'), { playedOnTurn: 0 }, fields);
  }
}

/**
 * The middle of a match: seat 0's main phase on turn 5, a pup against a pup, unless told otherwise.
 *
 * @example table({ you: { active: 'imp' }, foe: { active: 'moss' } }).attack().foe.active?.damage // 80
 */
export function table(sketch: Sketch = {}): Table {
  const { settings = {}, cards = [], turn = 5, stadium = null, coins = [] } = sketch;
  const state: MantimonState = {
    game: 'mantimon',
    rules: settingsShape.parse(settings),
    cards: registryWith(...cards),
    players: [],
    turn,
    current: 0,
    phase: 'main',
    stadium,
    agenda: [],
    choices: [],
    nextInstance: 1,
    nextChoice: 1,
    result: null,
  };
  addSide(state, sketch.you);
  addSide(state, sketch.foe);
  return new Table(state, new LoadedCoins(0, [...coins]));
}

/** A match as it is dealt. Unless told otherwise a deck has 20 cards, and up to 10 of a name. */
export function dealt(
  decks: Deck['cards'][],
  { deck, ...settings }: { deck?: object } & Record<string, unknown> = {},
  seed = 0,
): Table {
  const config = configFor(rules, 2, {
    settings: { deck: { size: 20, copies: 10, ...deck }, ...settings },
  });
  const loadouts = decks.map((cards) => ({
    cards,
    energy: { leaf: config.settings.energy.deckSize },
  }));
  const random = new SeededRandom(seedFrom(seed));
  return new Table(rules.setup({ ...config, content: registryWith(), loadouts }, random), random);
}
