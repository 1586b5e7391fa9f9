<script lang="ts">
  import { untrack } from 'svelte';
  import type { PageProps } from '#shared/bridge/game-page';
  import type { CardDefinition } from '../../../../rules/cards.ts';
  import { listCards, type Deck } from '../../../../rules/deck.ts';
  import { Collection } from '../../lib/decks/collection.svelte.ts';
  import { starterChoices } from '../../lib/decks/deck-choices.ts';
  import { EMPTY_DECK, rulesOf, sameDeck } from '../../lib/decks/deck-edits.ts';
  import type { DeckList } from '../../lib/decks/deck-list.ts';
  import { readDraft, type Draft } from '../../lib/decks/draft.ts';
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

  let draft = $state.raw(untrack(() => readDraft(desk.loadDraft())));
  /** Waits for the player to agree to lose unsaved work. */
  let pending = $state.raw<{ warning: string; proceed: () => void }>();
  /** The lines of the last list that held no card. */
  let skipped = $state.raw<DeckList['skipped']>([]);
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
    desk.saveDraft(draft);
  }

  function confirmLoss(warning: string, proceed: () => void): void {
    const kept = [{ deck: EMPTY_DECK }, ...collection.decks, ...starterChoices(rules, cards, t)];
    if (kept.some((other) => sameDeck(other.deck, deck))) proceed();
    else pending = { warning, proceed };
  }

  function open(next: Draft): void {
    confirmLoss(t('decks.unsavedWarning'), () => {
      change({ savedId: undefined, fromList: false, ...next });
      half = sameDeck(next.deck, EMPTY_DECK) ? 'cards' : 'deck';
      skipped = [];
    });
  }

  function loadList(list: DeckList): void {
    const proceed = (): void => {
      change({ deck: list.deck, fromList: true });
      ({ skipped } = list);
      listing = false;
    };
    if (sameDeck(list.deck, deck)) proceed();
    else confirmLoss(t('decks.list.unsavedWarning'), proceed);
  }

  function discard(): void {
    pending?.proceed();
    pending = undefined;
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
      onstored={(savedId: string | undefined) => change({ savedId, fromList: false })}
      onlist={() => (listing = true)}
    />
    {#if skipped.length > 0}
      <div class="skipped" role="alert">
        <p>{t('decks.list.skipped', { count: skipped.length })}</p>
        <ul>
          {#each skipped as { line, text } (line)}<li>
              {t('decks.list.skippedLine', { line, text })}
            </li>{/each}
        </ul>
        <button type="button" class="deck-button" onclick={() => (skipped = [])}>
          {t('decks.close')}
        </button>
      </div>
    {/if}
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
  <ListDialog {deck} {cards} {rules} {t} onload={loadList} onclose={() => (listing = false)} />
{/if}
{#if pending}
  <DeckDialog title={t('decks.unsavedTitle')} onclose={() => (pending = undefined)}>
    <p>{pending.warning}</p>
    <div class="deck-row">
      <button type="button" class="deck-button" onclick={() => (pending = undefined)}>
        {t('decks.keepEditing')}
      </button>
      <button type="button" class="deck-button risky" onclick={discard}>
        {t('decks.discard')}
      </button>
    </div>
  </DeckDialog>
{/if}

<style>
  .skipped {
    padding: 0.5rem 0.75rem;
    border: 0.0625rem solid var(--secondary);
    border-radius: var(--radius);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }

  .skipped ul {
    margin: 0.25rem 0 0.5rem;
    padding-inline-start: 1.25rem;
    color: var(--muted);
  }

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
