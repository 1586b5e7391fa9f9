<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { advise, type Advice } from '../../lib/table/coach.ts';
  import type { Table } from '../../state/table.svelte.ts';

  const { table, onabout }: { table: Table; onabout: (part: Advice['about']) => void } = $props();
  const { t, mode, made } = $derived(table);
  const heard = new SvelteSet<string>();
  const advice = $derived(advise(mode.state, mode.near, mode.legal, heard));

  $effect(() => {
    onabout(advice.about);
  });
  // A player who makes a move has moved on from what was being said.
  $effect(() => {
    if (made > 0) untrack(() => heard.add(advice.id));
  });
</script>

<aside class="pane" aria-label={t('table.coach.name')}>
  <h2>{t('table.coach.name')}</h2>
  <p aria-live="polite">{t(`table.coach.${advice.id}`, { goal: mode.state.rules.prizes.toWin })}</p>
  {#if advice.once}
    <button class="button solid" onclick={() => heard.add(advice.id)}>
      {t('table.coach.next')}
    </button>
  {/if}
</aside>

<style>
  aside.pane {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 4.75rem;
    padding: 0.25rem 0.5rem;
    border: 0.125rem solid var(--secondary);
    background: color-mix(in srgb, var(--secondary) 9%, var(--background));
    font-size: max(var(--least-text), calc(0.8125 * var(--reading)));
  }

  h2 {
    display: none;
    color: var(--secondary);
    font-size: max(var(--least-text), 0.75rem);
  }

  p {
    flex: 1;
  }

  aside .button.solid {
    --tone: var(--secondary);
  }

  @container (min-aspect-ratio: 5 / 4) and (min-width: 38rem) {
    aside.pane {
      flex-direction: column;
      align-items: stretch;
      gap: 0.75rem;
      padding: 0.75rem;
      font-size: clamp(0.8125 * var(--reading), 1.3cqw, 1.0625 * var(--reading));
      overflow-y: auto;
      line-height: 1.4;
    }

    h2 {
      display: block;
    }
  }
</style>
