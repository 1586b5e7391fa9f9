<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { draggable } from '../../lib/table/drag.ts';
  import { needsTarget } from '../../lib/table/moves.ts';
  import type { Held, Table } from '../../state/table.svelte.ts';

  interface Props {
    table: Table;
    held: Held;
    label: string;
    children: Snippet;
  }

  const { table, held, label, children }: Props = $props();
  const lit = $derived(table.canPlay(held.card));
  const picked = $derived(table.held?.zone === held.zone && table.held.index === held.index);

  const drag = draggable({
    begin() {
      table.pickUp(held);
    },
    move(point) {
      table.dragAt = point;
    },
    end(under) {
      if (!table.dragAt) return;
      table.dragAt = undefined;
      if (!lit) return;
      const slot = under?.closest<HTMLElement>('[data-slot]')?.dataset.slot;
      if (slot !== undefined) table.playHeld(Number(slot));
      else if (under?.closest('[data-drop]') && !needsTarget(table.card(held.card)))
        table.playHeld(0);
    },
  });

  async function press({
    detail,
    currentTarget,
  }: MouseEvent & { currentTarget: HTMLElement }): Promise<void> {
    table.pressCard(held);
    // From the keyboard, the next press lands on a creature that can take the card.
    if (detail > 0 || !table.held) return;
    await tick();
    const targets = [
      ...(currentTarget.closest('.card-table')?.querySelectorAll<HTMLElement>('[data-target]') ??
        []),
    ];
    targets[0]?.focus();
  }
</script>

<button
  class={['piece', { lit, picked }]}
  aria-pressed={picked}
  data-card={held.card}
  onclick={press}
  {@attach drag}
>
  <span class="visually-hidden">{lit ? table.t('table.playable', { card: label }) : label}</span>
  <span aria-hidden="true">{@render children()}</span>
</button>
