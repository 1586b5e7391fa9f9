import { untrack } from 'svelte';
import type { GameDesk } from '#shared/bridge/game-page';
import { CALLS, type SavedDeck } from '../../../../rules/calls.ts';
import type { CardRegistry } from '../../../../rules/cards.ts';
import { SHIPPED_CARDS } from '../../../../rules/content/shipped.ts';
import type { Deck } from '../../../../rules/deck.ts';
import { ask, type Answer } from './ask.ts';

/** The server's cards and the player's saved decks. Without a server, the shipped cards and none. */
export class Collection {
  cards = $state.raw<CardRegistry>(SHIPPED_CARDS);
  decks = $state.raw<SavedDeck[]>([]);
  loading = $state(false);
  /** Why the last load failed, ready to show. */
  failure = $state<string>();
  readonly #desk: () => GameDesk;

  /** Made while a component starts; it loads whenever the desk comes online. */
  constructor(desk: () => GameDesk) {
    this.#desk = desk;
    $effect(() => {
      if (desk().online) untrack(() => void this.load());
    });
  }

  async load(): Promise<void> {
    this.loading = true;
    this.failure = undefined;
    const [cards, decks] = await Promise.all([
      ask(this.#desk(), 'cards', CALLS.cards.answer),
      ask(this.#desk(), 'decks', CALLS.decks.answer),
    ]);
    if ('failure' in cards) this.failure = cards.failure;
    else this.cards = cards.value.cards;
    if ('failure' in decks) this.failure = decks.failure;
    else this.decks = decks.value.decks;
    this.loading = false;
  }

  async save(id: string | undefined, name: string, deck: Deck): Promise<Answer<{ id: string }>> {
    const answer = await ask(this.#desk(), 'saveDeck', CALLS.saveDeck.answer, { id, name, deck });
    if ('failure' in answer) return answer;
    const saved = { id: answer.value.id, name, deck };
    this.decks = this.decks.some((other) => other.id === saved.id)
      ? this.decks.map((other) => (other.id === saved.id ? saved : other))
      : [...this.decks, saved];
    return answer;
  }

  /** Resolves to why it failed, if it did. */
  async remove(id: string): Promise<string | undefined> {
    const reply = await this.#desk().call('deleteDeck', { id });
    if ('refusal' in reply) return this.#desk().explain(reply.refusal);
    this.decks = this.decks.filter((saved) => saved.id !== id);
    return undefined;
  }
}
