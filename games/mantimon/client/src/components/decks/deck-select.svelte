<script lang="ts">
  import type { GameDesk } from '#shared/bridge/game-page';
  import { deckProblems } from '../../../../rules/deck.ts';
  import type { RulesConfig } from '../../../../rules/rules-config.ts';
  import type { Collection } from '../../lib/decks/collection.svelte.ts';
  import {
    distinctLabels,
    isChosen,
    ownChoices,
    starterChoices,
  } from '../../lib/decks/deck-choices.ts';
  import './controls.css';
  import DeckCover from './deck-cover.svelte';
  import DeckVerdict from './deck-verdict.svelte';

  interface Props {
    desk: GameDesk;
    collection: Collection;
    rules: RulesConfig;
  }

  const { desk, collection, rules }: Props = $props();
  const id = $props.id();
  const t = $derived(desk.t);
  const cards = $derived(collection.cards);
  const starters = $derived(starterChoices(rules, cards, t));
  const own = $derived(ownChoices(collection.decks, desk.loadout));
  const choices = $derived([...own, ...starters]);
  const chosen = $derived(choices.find((choice) => isChosen(choice, desk.loadout)));

  const labels = $derived(distinctLabels([...starters, ...own]));

  function choose(key: string): void {
    const choice = choices.find((other) => other.key === key);
    desk.chooseLoadout(choice && { label: choice.label, request: choice.request });
  }
</script>

<div class="picker">
  <div class="choice">
    <DeckCover counts={chosen?.deck.cards ?? {}} {cards} />
    <div class="deck-field">
      <label for={id}>{t('decks.picker.label')}</label>
      <select {id} bind:value={() => chosen?.key ?? '', choose}>
        <option value="">{t('decks.picker.byLot')}</option>
        {#if own.length > 0}
          <optgroup label={t('decks.yours')}>
            {#each own as { key, deck } (key)}
              {const label = $derived(labels.get(key) ?? '')}
              {const legal = $derived(deckProblems(deck, rules, cards).length === 0)}
              <option value={key}>
                {legal ? label : t('decks.picker.illegal', { name: label })}
              </option>
            {/each}
          </optgroup>
        {/if}
        <optgroup label={t('decks.picker.starters')}>
          {#each starters as { key, label } (key)}<option value={key}>{label}</option>{/each}
        </optgroup>
      </select>
    </div>
  </div>
  {#if chosen && own.includes(chosen)}<DeckVerdict {desk} deck={chosen.deck} {rules} {cards} />{/if}
  {#if collection.failure}<p class="deck-failure" role="alert">{collection.failure}</p>{/if}
  <a href={desk.addressOf('decks')}>{t('decks.picker.build')}</a>
</div>

<style>
  .picker {
    --cover-size: min(4rem, 18vw);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.4rem;
  }

  .choice {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: 0.75rem;
  }

  a {
    justify-self: end;
    color: var(--accent);
  }
</style>
