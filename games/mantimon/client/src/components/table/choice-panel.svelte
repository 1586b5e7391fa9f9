<script lang="ts">
  import { creaturesOf } from '../../../../rules/creatures.ts';
  import type { Choice } from '../../../../rules/state.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import CardBack from '../card/card-back.svelte';
  import CardFace from '../card/card-face.svelte';
  import CreatureCard from './creature-card.svelte';

  const { table, choice }: { table: Table; choice: Choice } = $props();
  const { t, mode } = $derived(table);
  const { cards, players } = $derived(mode.state);
  const { kind, options, min, max } = $derived(choice);
  const title = $derived(t(`table.choice.${kind}`));
  const inPlay = $derived(
    kind === 'target' || kind === 'promote' ? players.flatMap(creaturesOf) : [],
  );

  let picks = $state.raw<number[]>([]);
  let last = $state<string>();
  let peeking = $state(false);

  function toggle(index: number): void {
    if (picks.includes(index)) picks = picks.filter((pick) => pick !== index);
    else picks = [...picks.slice(0, max - 1), index];
  }

  /** It leaves the focus with someone who is typing in chat. */
  function takeFocus(heading: HTMLElement): void {
    if (!document.activeElement?.matches('input, textarea')) heading.focus({ preventScroll: true });
  }
</script>

<div
  class={['choice pane', { peeking }]}
  role="dialog"
  aria-label={t('table.choice.name', { title })}
>
  <h2 tabindex="-1" {@attach takeFocus}>{title}</h2>
  {#if !peeking}
    <p class="muted">
      {#if choice.card}{table.cardName(choice.card)} ·{/if}
      {#if kind === 'placement'}{t('table.choice.placementHint')}
      {:else}{t(`table.choice.${min === max ? 'exactly' : 'upTo'}`, { max })}{/if}
    </p>
    <div class={['options', { many: options.length > 4 }]}>
      {#each options as option, index (index)}
        {const creature = $derived(inPlay.find(({ id }) => String(id) === option))}
        {const card = $derived(creature?.card ?? (option || undefined))}
        {const order = $derived(picks.indexOf(index))}
        <button
          class={['piece', { picked: order >= 0 }]}
          aria-pressed={order >= 0}
          aria-label={card ? undefined : t('table.faceDown', { number: index + 1 })}
          data-card={card}
          onclick={() => {
            toggle(index);
            last = card;
          }}
        >
          {#if creature}
            <CreatureCard {table} {creature} damage={creature.damage} size="small" />
          {:else if card}
            <CardFace card={table.card(card)} {cards} {t} size="small" />
          {:else}
            <CardBack />
          {/if}
          {#if order >= 0}
            <span class="tag" aria-hidden="true">
              {kind === 'placement' ? t(order === 0 ? 'table.active' : 'table.bench') : '✓'}
            </span>
          {/if}
        </button>
      {/each}
    </div>
  {/if}
  <div class="answer">
    <button class="chip" onclick={() => (peeking = !peeking)}>
      {t(peeking ? 'table.choice.return' : 'table.choice.peek')}
    </button>
    {#if !peeking}
      {#if last}
        {const card = $derived(last)}
        <button
          class="chip"
          onclick={() => {
            table.zoom(card);
          }}
        >
          {t('table.zoom')}
        </button>
      {/if}
      <button
        class="button solid"
        disabled={picks.length < min}
        onclick={() => {
          table.attempt({ type: 'choose', picks });
        }}
      >
        {t(picks.length === 0 && min === 0 ? 'table.choice.none' : 'table.choice.confirm')}
      </button>
    {/if}
  </div>
</div>

<style>
  .choice.pane {
    position: absolute;
    z-index: 3;
    inset: 0;
    display: flex;
    flex-direction: column;
    grid-area: board;
    gap: 0.375rem;
    height: fit-content;
    max-height: 100%;
    margin-block: auto;
    padding: 0.625rem;
    border-color: var(--accent);
    background: var(--panel);
    box-shadow: 0 0 2.5rem color-mix(in srgb, var(--accent) 35%, transparent);
    text-align: center;
  }

  .choice.peeking {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
    grid-area: desk;
    margin-bottom: 0;
  }

  h2 {
    color: var(--accent);
    font: 700 calc(1.0625 * var(--reading)) var(--font-text);
  }

  p {
    font-size: calc(0.875 * var(--reading));
  }

  .options {
    --card: clamp(5.5rem, 11cqw, 14rem);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.875rem;
    padding: 0.625rem 0.375rem;
    overflow-y: auto;
  }

  .many {
    --card: clamp(5.5rem, 8.5cqw, 11rem);
  }

  .options button {
    width: var(--card);
  }

  .tag {
    position: absolute;
    top: -0.625rem;
    left: 50%;
    padding: 0 0.5rem;
    border-radius: 1rem;
    background: var(--secondary);
    color: var(--background);
    font-size: max(var(--least-text), 0.8125rem);
    font-weight: 700;
    translate: -50% 0;
  }

  .answer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem;
  }
</style>
