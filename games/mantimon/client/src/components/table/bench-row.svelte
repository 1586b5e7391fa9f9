<script lang="ts">
  import { playerAt } from '../../../../rules/state.ts';
  import type { EventPlayback } from '../../state/event-playback.svelte.ts';
  import type { Table } from '../../state/table.svelte.ts';
  import CardBack from '../card/card-back.svelte';
  import CreatureSpot from './creature-spot.svelte';

  const { table, playback, seat }: { table: Table; playback: EventPlayback; seat: number } =
    $props();
  const { bench, faceDown } = $derived(playerAt(table.mode.state, seat));
  const size = $derived(table.mode.state.rules.bench.size);
  const own = $derived(seat === table.mode.seat);
  const welcomes = $derived(
    own && table.held && table.allows({ type: 'playCreature', card: table.held.card }),
  );
</script>

<div
  class="bench"
  role="group"
  aria-label={table.t('table.benchOf', { name: table.playerName(seat) })}
  style:--places={Math.max(1, size)}
  style:--tone="var(--seat-{seat})"
>
  <div class="places" data-part={own ? 'bench' : undefined}>
    {#each bench as creature, index (creature.id)}
      <CreatureSpot {table} {playback} {seat} slot={index + 1} {creature} />
    {/each}
    {#each { length: size - bench.length }, index (index)}
      {#if index < faceDown.length - 1}
        <div class="place"><CardBack /></div>
      {:else if index === 0 && welcomes}
        <button
          class="place piece lit"
          aria-label={table.t('table.toBench')}
          data-target
          onclick={() => {
            table.playHeld(0);
          }}
        >
          +
        </button>
      {:else}
        <div class="place vacant"></div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .bench {
    display: grid;
    place-items: center;
    container-type: size;
  }

  .places {
    --gap: clamp(0.375rem, 2.5cqw, 1.5rem);
    --card: min(100cqh * 5 / 7, 100cqw / var(--places) - var(--gap));
    display: flex;
    gap: var(--gap);
  }

  .place {
    width: var(--card);
    aspect-ratio: 5 / 7;
  }

  .places button.place {
    color: var(--primary);
    font-size: 1.5rem;
    text-align: center;
  }
</style>
