<script lang="ts">
  import type { GameDesk } from '#shared/bridge/game-page';
  import type { SavedDeck } from '../../../../rules/calls.ts';
  import type { Collection } from '../../lib/decks/collection.svelte.ts';
  import { starterChoices } from '../../lib/decks/deck-choices.ts';
  import { fitEnergy, presetFor, rulesOf } from '../../lib/decks/deck-edits.ts';
  import { BLANK_DRAFT, type Draft } from '../../lib/decks/draft.ts';
  import DeckCover from './deck-cover.svelte';

  interface Props {
    desk: GameDesk;
    collection: Collection;
    draft: Draft;
    onopen: (draft: Draft) => void;
  }

  const { desk, collection, draft, onopen }: Props = $props();
  const id = $props.id();
  const t = $derived(desk.t);
  const cards = $derived(collection.cards);
  const preset = $derived(draft.preset);
  const starters = $derived(starterChoices(rulesOf(preset), cards, t));

  function openSaved({ id: savedId, name, deck }: SavedDeck): void {
    const suited = presetFor(deck, cards);
    onopen({ savedId, name, preset: suited, deck: fitEnergy(deck, rulesOf(suited), cards) });
  }
</script>

<div class="shelf">
  <h2 id="{id}-own">{t('decks.yours')}</h2>
  <div class="deck-row" role="group" aria-labelledby="{id}-own">
    {#each collection.decks as saved (saved.id)}
      <button
        type="button"
        class="box"
        aria-current={saved.id === draft.savedId}
        onclick={() => openSaved(saved)}
      >
        <DeckCover counts={saved.deck.cards} {cards} /><bdi>{saved.name}</bdi>
      </button>
    {/each}
    <button type="button" class="deck-button" onclick={() => onopen({ ...BLANK_DRAFT, preset })}>
      {t('decks.new')}
    </button>
    {#if !desk.online}
      <p class="muted">{t('decks.offline')}</p>
    {:else if collection.loading}
      <p class="muted" role="status">{t('decks.loading')}</p>
    {:else if collection.failure}
      <p class="deck-failure" role="alert">{collection.failure}</p>
      <button type="button" class="deck-button" onclick={() => collection.load()}>
        {t('decks.retry')}
      </button>
    {:else if collection.decks.length === 0}
      <p class="muted">{t('decks.noneSaved')}</p>
    {/if}
  </div>
  <h2 id="{id}-starters">{t('decks.fromStarter')}</h2>
  <div class="deck-row" role="group" aria-labelledby="{id}-starters">
    {#each starters as { key, label, deck } (key)}
      <button type="button" class="box" onclick={() => onopen({ name: label, preset, deck })}>
        <DeckCover counts={deck.cards} {cards} />{label}
      </button>
    {/each}
  </div>
</div>

<style>
  .shelf {
    --cover-size: 2.125rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem 1rem;
  }

  h2 {
    color: var(--muted);
    font: 700 max(var(--least-text), 0.875rem) var(--font-text);
  }

  .box {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    max-width: 100%;
    padding: 0.15rem 0.75rem 0.15rem 0.15rem;
    border: 0.0625rem solid var(--line);
    border-radius: 0.65rem;
    background: var(--panel);
    color: inherit;
    overflow-wrap: anywhere;
    cursor: pointer;
    transition: border-color var(--hover);
  }

  .box:is(:hover, [aria-current='true']) {
    border-color: var(--secondary);
    color: var(--secondary);
  }

  @container (width < 44rem) {
    .shelf {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
