<script lang="ts">
  import { describeCard } from '../../lib/text/card-text.ts';
  import type { Spread, Table } from '../../state/table.svelte.ts';
  import CardFace from '../card/card-face.svelte';

  const { table, spread }: { table: Table; spread: Spread } = $props();
  const { t, mode } = $derived(table);
  const { cards } = $derived(mode.state);

  function open(dialog: HTMLDialogElement): void {
    dialog.showModal();
  }
</script>

<dialog
  class="pane"
  aria-label={spread.title}
  closedby="any"
  onclose={() => (table.spread = undefined)}
  {@attach open}
>
  <form method="dialog">
    <h2>{spread.title}</h2>
    <button class="chip">{t('table.close')}</button>
  </form>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class={['cards', { many: spread.cards.length > 2 }]}
    role="group"
    aria-label={spread.title}
    tabindex="0"
  >
    {#each spread.cards as id, index (index)}
      <div role="img" aria-label={describeCard(table.card(id), cards, t)}>
        <CardFace card={table.card(id)} {cards} {t} size="full" />
      </div>
    {:else}
      <p class="muted">{t('table.emptyPile')}</p>
    {/each}
  </div>
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    max-width: min(62rem, 100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    padding: 0.75rem;
    color: var(--text);
  }

  dialog::backdrop {
    background: rgb(0 0 0 / 70%);
  }

  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }

  h2 {
    font: 700 var(--reading) var(--font-text);
  }

  .cards {
    --card: min(22rem, 100vw - 3rem, (100dvh - 6rem) * 5 / 7);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.75rem;
    overflow-y: auto;
  }

  .many {
    --card: 14rem;
  }

  .cards div {
    width: var(--card);
  }
</style>
