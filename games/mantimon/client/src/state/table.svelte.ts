import { at } from '#shared/kit/at';
import type { Action } from '../../../rules/actions.ts';
import { cardOf, type CardDefinition } from '../../../rules/cards.ts';
import { playerAt, type CardInstance } from '../../../rules/state.ts';
import { validate } from '../../../rules/validator.ts';
import { REFUSED } from '../lib/sounds.ts';
import { moveWith, needsTarget, whyNot } from '../lib/table/moves.ts';
import { nameOf } from '../lib/text/card-text.ts';
import { gameMode, type TableMode } from './game-mode.svelte.ts';
import type { TableProps } from './unified-game-state.ts';

/** A card that has been picked up. */
export interface Held {
  zone: 'hand' | 'energyZone';
  index: number;
  card: string;
}

/** Cards that are shown large. */
export interface Spread {
  title: string;
  cards: readonly string[];
}

/** What the viewer is doing at the table: pointing at, holding and reading cards. */
export class Table {
  readonly mode: TableMode;
  /** The card last pointed at. */
  preview = $state<string>();
  spread = $state.raw<Spread>();
  /** Why the last move was not made. */
  notice = $state('');
  /** Where the held card is, in the window, while it is dragged. */
  dragAt = $state.raw<{ x: number; y: number }>();
  /** How many moves the viewer has made. */
  made = $state(0);
  #held = $state.raw<Held>();
  #inspected = $state<number>();
  readonly #props: () => TableProps;

  constructor(props: () => TableProps) {
    this.#props = props;
    this.mode = gameMode(() => props().unifiedGameState);
  }

  readonly t: TableProps['t'] = (key, values) => this.#props().t(key, values);

  /** It lapses when the card is no longer where it was. */
  get held(): Held | undefined {
    const held = this.#held;
    const { state, near } = this.mode;
    return held && playerAt(state, near)[held.zone][held.index] === held.card ? held : undefined;
  }

  /** The slot of the viewer's creature whose moves are listed. */
  get inspected(): number {
    const { bench } = playerAt(this.mode.state, this.mode.near);
    return 1 + bench.findIndex(({ id }) => id === this.#inspected);
  }

  card(id: string): CardDefinition {
    return cardOf(this.mode.state.cards, id);
  }

  cardName(id: string): string {
    return nameOf(this.card(id).name, this.t);
  }

  playerName(seat: number): string {
    return at(this.#props().unifiedGameState.seats, seat).name;
  }

  allows(action: Action): boolean {
    const { legal, state, near } = this.mode;
    return legal.length > 0 && !validate(state, near, action);
  }

  canPlay(card: string): boolean {
    return this.mode.legal.some((action) => 'card' in action && action.card === card);
  }

  /** Whether the held card can go on the viewer's creature in this slot. */
  isTarget(slot: number): boolean {
    const card = this.held && this.card(this.held.card);
    return card !== undefined && needsTarget(card) && this.allows(moveWith(card, slot));
  }

  /** Makes a move, or says why it cannot be made. */
  attempt(action: Action): void {
    const reason = validate(this.mode.state, this.mode.near, action);
    if (reason) {
      this.refuse(this.t(`refusals.${reason}`));
      return;
    }
    this.putDown();
    this.made++;
    this.#props().send(action);
  }

  refuse(text: string): void {
    this.notice = text;
    this.#props().sound(REFUSED);
  }

  pickUp(held: Held): void {
    this.putDown();
    this.#held = held;
    this.preview = held.card;
    const reason = whyNot(this.mode.state, this.mode.near, held.card);
    const card = this.card(held.card);
    if (reason === 'noBase' && card.type === 'creature' && card.evolvesFrom) {
      this.refuse(this.t('table.noBase', { card: this.cardName(card.evolvesFrom) }));
    } else if (reason) this.refuse(this.t(`refusals.${reason}`));
  }

  putDown(): void {
    this.#held = undefined;
    this.#inspected = undefined;
    this.notice = '';
  }

  /** Plays the held card: on the creature in `slot`, if it goes on one. */
  playHeld(slot: number): void {
    if (this.held) this.attempt(moveWith(this.card(this.held.card), slot));
  }

  /** The first press picks a card up. The second plays it, or puts back one that cannot be played so. */
  pressCard(pressed: Held): void {
    const { held } = this;
    if (held?.zone !== pressed.zone || held.index !== pressed.index) this.pickUp(pressed);
    else if (this.canPlay(held.card) && !needsTarget(this.card(held.card))) this.playHeld(0);
    else this.putDown();
  }

  pressCreature(seat: number, slot: number, creature: CardInstance): void {
    const { held, inspected } = this;
    if (seat !== this.mode.seat || (!held && slot === inspected)) {
      this.zoom(creature.card, ...creature.tools);
    } else if (held && needsTarget(this.card(held.card))) this.playHeld(slot);
    else {
      this.putDown();
      this.#inspected = creature.id;
      this.preview = creature.card;
    }
  }

  zoom(card: string, ...attached: string[]): void {
    this.spread = { title: this.cardName(card), cards: [card, ...attached] };
  }
}
