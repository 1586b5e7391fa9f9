<script lang="ts">
  import type { PageProps } from '#shared/bridge/game-page';
  import type { CardDefinition } from '../../../../rules/cards.ts';
  import { listCards, type Deck } from '../../../../rules/deck.ts';
  import { Collection } from '../../lib/decks/collection.svelte.ts';
  import { starterChoices } from '../../lib/decks/deck-choices.ts';
  import { EMPTY_DECK, rulesOf, sameDeck } from '../../lib/decks/deck-edits.ts';
  import { keepDraft, recallDraft, type Draft } from '../../lib/decks/draft.ts';
  import CardBrowser from '../decks/card-browser.svelte';
  import CardZoom from '../decks/card-zoom.svelte';
  import '../decks/controls.css';
  import DeckActions from '../decks/deck-actions.svelte';
  import DeckContents from '../decks/deck-contents.svelte';
  import DeckDialog from '../decks/deck-dialog.svelte';
  import DeckHeading from '../decks/deck-heading.svelte';
  import DeckShelf from '../decks/deck-shelf.svelte';
  import DeckVerdict from '../decks/deck-verdict.svelte';
  import ListDialog from '../decks/list-dialog.svelte';

  const { desk }: PageProps = $props();
  const collection = new Collection(() => desk);

  let draft = $state.raw(recallDraft());
  /** Waits for the player to agree to lose unsaved work. */
  let opening = $state.raw<Draft>();
  let zoomed = $state.raw<CardDefinition>();
  let listing = $state(false);
  /** The half that a narrow screen shows. */
  let half = $state<'cards' | 'deck'>('cards');

  const t = $derived(desk.t);
  const cards = $derived(collection.cards);
  const deck = $derived(draft.deck);
  const preset = $derived(draft.preset);
  const rules = $derived(rulesOf(preset));

  function change(changes: Partial<Draft>): void {
    draft = { ...draft, ...changes };
    keepDraft(draft);
  }

  function replace(next: Draft): void {
    opening = undefined;
    change({ id: undefined, ...next });
    half = sameDeck(next.deck, EMPTY_DECK) ? 'cards' : 'deck';
  }

  function open(next: Draft): void {
    const kept = [{ deck: EMPTY_DECK }, ...collection.decks, ...starterChoices(rules, cards, t)];
    if (kept.some((other) => sameDeck(other.deck, deck))) replace(next);
    else opening = next;
  }

  const onchange = (next: Deck): void => change({ deck: next });
  const onzoom = (card: CardDefinition): void => {
    zoomed = card;
  };
</script>

<DeckShelf {desk} {collection} {draft} onopen={open} />

<div class="bench" data-half={half}>
  <div class="halves">
    <button type="button" aria-pressed={half === 'cards'} onclick={() => (half = 'cards')}>
      {t('decks.allCards')}
    </button>
    <button type="button" aria-pressed={half === 'deck'} onclick={() => (half = 'deck')}>
      {t('decks.deckTab', { total: listCards(deck.cards).length, size: rules.deck.size })}
    </button>
  </div>
  <div class="browser"><CardBrowser {cards} {deck} {rules} {t} {onchange} {onzoom} /></div>
  <section class="sheet" aria-label={t('decks.thisDeck')}>
    <DeckHeading {draft} {cards} size={rules.deck.size} {t} onchange={change} />
    <DeckVerdict {desk} {deck} {rules} {cards} />
    <DeckActions
      {desk}
      {collection}
      {draft}
      {rules}
      onstored={(id: string | undefined) => change({ id })}
      onlist={() => (listing = true)}
    />
    <DeckContents {cards} {deck} {rules} {t} {onchange} {onzoom} />
    <a href={desk.addressOf('campaign')}>{t('decks.toCampaign')}</a>
  </section>
</div>

{#if zoomed}
  <CardZoom
    card={zoomed}
    {cards}
    {deck}
    {rules}
    {t}
    {onchange}
    onclose={() => (zoomed = undefined)}
  />
{/if}
{#if listing}
  <ListDialog
    {deck}
    {cards}
    {rules}
    {t}
    onload={(next: Deck) => {
      listing = false;
      onchange(next);
    }}
    onclose={() => (listing = false)}
  />
{/if}
{#if opening}
  {const next = $derived(opening)}
  <DeckDialog title={t('decks.unsavedTitle')} onclose={() => (opening = undefined)}>
    <p>{t('decks.unsavedWarning')}</p>
    <div class="deck-row">
      <button type="button" class="deck-button" onclick={() => (opening = undefined)}>
        {t('decks.keepEditing')}
      </button>
      <button type="button" class="deck-button risky" onclick={() => replace(next)}>
        {t('decks.discard')}
      </button>
    </div>
  </DeckDialog>
{/if}

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22rem;
    align-items: start;
    gap: 0.75rem 1.5rem;
    margin-top: 1.25rem;
  }

  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    padding: min(1rem, 3vw);
    border: 0.0625rem solid var(--line);
    border-top: 0.1875rem solid var(--secondary);
    border-radius: var(--radius);
    background: var(--panel);
  }

  a {
    color: var(--accent);
  }

  .halves {
    position: sticky;
    top: 0;
    z-index: 1;
    display: none;
    background: var(--background);
  }

  .halves button {
    flex: 1;
    min-width: 0;
    min-height: 2.75rem;
    border: 0;
    border-bottom: 0.1875rem solid var(--line);
    background: none;
    color: var(--muted);
    font-weight: 700;
    cursor: pointer;
  }

  .halves [aria-pressed='true'] {
    border-color: currentColor;
    color: var(--primary);
  }

  @container (width >= 44rem) {
    .sheet {
      position: sticky;
      top: 0.5rem;
      max-height: calc(100dvh - 1rem);
      overflow-y: auto;
    }
  }

  @container (width < 44rem) {
    .bench {
      grid-template-columns: minmax(0, 1fr);
    }

    .halves {
      display: flex;
    }

    [data-half='cards'] .sheet,
    [data-half='deck'] .browser {
      display: none;
    }
  }
</style>
