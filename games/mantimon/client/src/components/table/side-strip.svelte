<script lang="ts">
  import { playerAt } from '../../../../rules/state.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import EnergyPip from '../card/energy-pip.svelte';
  import HeldCard from './held-card.svelte';

  const { table, seat, onlog }: { table: Table; seat: number; onlog?: () => void } = $props();
  const { t, mode } = $derived(table);
  const { hand, deck, discard, energyZone, energyDeck, prizes, score } = $derived(
    playerAt(mode.state, seat),
  );
  const { rules } = $derived(mode.state);
  const name = $derived(table.playerName(seat));
  const own = $derived(seat === mode.seat);
  /** One of each kind, however much has piled up. */
  const kinds = $derived(
    energyZone.flatMap((card, index) => {
      const definition = table.card(card);
      if (energyZone.indexOf(card) !== index || definition.type !== 'energy') return [];
      return [
        {
          card,
          index,
          type: definition.energyType,
          count: energyZone.filter((id) => id === card).length,
        },
      ];
    }),
  );
</script>

<div
  class="strip"
  role="group"
  aria-label={t('table.sideOf', { name })}
  style:--tone="var(--seat-{seat})"
>
  <span
    class="score"
    role="img"
    aria-label={t('table.score', { score, goal: rules.prizes.toWin })}
    data-part="score"
  >
    {#each { length: rules.prizes.toWin }, point (point)}<i class={{ won: point < score }}
      ></i>{/each}
  </span>
  {#if rules.energy.source !== 'cards'}
    <span class="zone" data-part={own ? 'energy' : undefined}>
      <span class={own ? 'muted' : 'visually-hidden'}>{t('table.energy')}</span>
      {#each kinds as { card, index, type, count } (card)}
        {#snippet pip()}
          <span class={['pip', { own }]}>
            <EnergyPip {type} />{#if count > 1}<b>{count}</b>{/if}
          </span>
        {/snippet}
        {#if own}
          <HeldCard
            {table}
            held={{ zone: 'energyZone', index, card }}
            label="{table.cardName(card)} × {count}"
          >
            {@render pip()}
          </HeldCard>
        {:else}
          <span role="img" aria-label="{table.cardName(card)} × {count}">{@render pip()}</span>
        {/if}
      {/each}
    </span>
  {/if}
  <span class="counts muted">
    {#if !own}<span>{t('table.hand')} <b>{hand.length}</b></span>{/if}
    <span>{t('table.deck')} <b>{deck.length}</b></span>
    {#if rules.prizes.kind === 'cards'}<span>{t('table.prizes')} <b>{prizes.length}</b></span>{/if}
    {#if rules.energy.source === 'deck'}
      <span class="roomy">{t('table.energyDeck')} <b>{energyDeck.length}</b></span>
    {/if}
  </span>
  <button
    class="chip"
    onclick={() =>
      (table.spread = { title: t('table.discardOf', { name }), cards: discard.toReversed() })}
  >
    {t('table.discard')} <b>{discard.length}</b>
  </button>
  {#if onlog}<button class="chip log" onclick={onlog}>{t('table.openLog')}</button>{/if}
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.125rem 0.375rem;
    min-height: 2.125rem;
    padding: 0 0.25rem 0 0.5rem;
    border-inline-start: 0.1875rem solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(
      in srgb,
      var(--tone) 7%,
      color-mix(in srgb, var(--background) 88%, transparent)
    );
    font-size: max(var(--least-text), calc(0.75 * var(--reading)));
  }

  .score,
  .zone,
  .counts {
    display: flex;
    align-items: center;
    gap: 0.375em;
  }

  .score {
    padding: 0.25em 0.125em;
  }

  i {
    width: 0.75em;
    height: 0.75em;
    border: 0.0625rem solid var(--tone);
    rotate: 45deg;
    transition: background-color 600ms;
  }

  .won {
    background: var(--tone);
    box-shadow: 0 0 0.5em var(--tone);
  }

  .zone {
    gap: 0.5em;
    padding-inline: 0.25em;
  }

  .zone :global(button.piece) {
    border-radius: 50%;
    touch-action: none;
  }

  .pip {
    --pip-size: 1em;
    position: relative;
    display: flex;
    width: 1em;
    height: 1em;
    font-size: 1.125rem;
  }

  .pip.own {
    font-size: 1.75rem;
  }

  .pip b {
    position: absolute;
    right: -0.4em;
    bottom: -0.3em;
    padding: 0 0.25em;
    border-radius: 1em;
    background: var(--background);
    font-size: max(var(--least-text), 0.6875rem);
  }

  .counts {
    gap: 0.6em;
    margin-inline-start: auto;
  }

  b {
    color: var(--text);
  }

  .roomy {
    display: none;
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 38rem) {
    .log {
      display: none;
    }
  }

  @container (min-width: 60rem) {
    .strip {
      column-gap: 1rem;
      font-size: calc(0.875 * var(--reading));
    }

    .roomy {
      display: inline;
    }
  }
  /* As large to touch, with no height taken from the creatures. */
  @media (pointer: coarse) and (max-height: 30rem) {
    button {
      margin-block: -0.5rem;
      border-color: transparent;
      background: none;
    }
  }
</style>
